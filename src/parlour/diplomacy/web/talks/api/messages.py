"""Messages, and the deals that they carry."""

from datetime import datetime
from typing import Annotated, Literal
from uuid import UUID

from django.http import HttpRequest
from ninja import Field, Query, Router, Schema
from pydantic import BeforeValidator

from parlour.club.people import known_visitor
from parlour.diplomacy.rules.board import PROVINCES, Power
from parlour.diplomacy.web.play.api.schemas import AnyCasePower, ByPower, viewer_of
from parlour.diplomacy.web.talks import export
from parlour.diplomacy.web.talks.actions import deals, messages, opening, unread
from parlour.diplomacy.web.talks.models import DealStatus
from parlour.diplomacy.web.talks.visibility import Reader

router = Router()

Member = Annotated[
    Literal["AUSTRIA", "ENGLAND", "FRANCE", "GERMANY", "ITALY", "RUSSIA", "TURKEY", "MASTER"],
    BeforeValidator(lambda name: name.strip().upper() if isinstance(name, str) else name),
]
KeepOut = dict[AnyCasePower, Annotated[list[str], Field(max_length=len(PROVINCES))]]


class MessageSent(Schema):
    # Not optional: a private message with a misspelt field must not go to everyone.
    to: list[Member] = Field(max_length=20, description="Empty for the public board.")
    text: str
    plan: str | None = Field(None, description="Proposed orders for any powers, as a sheet.")
    version: int | None = Field(None, description="The version that the plan was made for.")
    id: UUID | None = Field(None, description="Sent twice with one id, it is delivered once.")
    as_master: bool = False
    offer: bool = Field(False, description="Makes a deal of `plan` and `keep_out`.")
    keep_out: KeepOut | None = Field(None, description="Provinces, by the power that stays out.")


class DealRead(Schema):
    keep_out: ByPower
    status: DealStatus
    reason: str | None = Field(description="A bot's reason for its answer, as a code.")
    explanation: str | None = Field(description="The same, in the caller's language.")
    kept: dict[str, bool] | None = Field(description="By power, once the phase is judged.")


class MessageRead(Schema):
    id: UUID
    sender: Power | None = Field(alias="from", description="Null for the game master.")
    to: list[Member]
    conversation: str
    phase: str
    sent: datetime
    text: str
    plan: ByPower | None
    deal: DealRead | None
    removed: bool = Field(description="By the game master. It has no text or plan any more.")


class Selection(Schema):
    after: UUID | None = Field(None, description="Only those that follow this message.")
    limit: int | None = Field(None, ge=1, le=100_000)


class DealAnswer(Schema):
    accept: bool


class OpeningConsent(Schema):
    agree: bool


@router.post("/games/{id}/messages", response=MessageRead, by_alias=True)
def send_message(request: HttpRequest, id: str, body: MessageSent) -> object:
    given = body.model_dump(exclude={"id"}, exclude_none=True)
    sent = messages.send_message(id, known_visitor(request), messages.Letter(key=body.id, **given))
    return export.message_data(sent.game, sent)


@router.get("/games/{id}/messages", response=list[MessageRead], by_alias=True)
def get_messages(request: HttpRequest, id: str, wanted: Query[Selection]) -> object:
    """Those that the caller may read, oldest first."""
    reader = Reader(viewer_of(request, id))
    found = reader.messages().order_by("pk")
    if wanted.after:
        found = found.filter(pk__gt=reader.message(wanted.after).pk)
    return [export.message_data(reader.game, message) for message in found[: wanted.limit]]


@router.delete("/games/{id}/messages/{uuid:message}", response={204: None})
def remove_message(request: HttpRequest, id: str, message: UUID) -> None:
    """For the game master, and a public message. The log records it."""
    messages.remove_message(id, known_visitor(request), message)


@router.post("/games/{id}/messages/{uuid:message}/read", response={204: None})
def mark_read(request: HttpRequest, id: str, message: UUID) -> None:
    """The caller has read its conversation up to this message. Nobody else is told."""
    reader = Reader(viewer_of(request, id))
    unread.mark_read(reader, reader.message(message))


@router.post("/games/{id}/messages/{uuid:message}/answer", response=MessageRead, by_alias=True)
def answer_deal(request: HttpRequest, id: str, message: UUID, body: DealAnswer) -> object:
    """Accept or decline a deal. Its author withdraws it with false."""
    answered = deals.answer(id, known_visitor(request), message, accept=body.accept)
    return export.message_data(answered.game, answered)


@router.put("/games/{id}/conversations/{conversation}/opening", response={204: None})
def agree_to_open(request: HttpRequest, id: str, conversation: str, body: OpeningConsent) -> None:
    """After the end. Once all its members agree, the replay and the export show it."""
    opening.agree_to_open(id, known_visitor(request), conversation, agree=body.agree)
