"""After the end, the members of a conversation may agree to show it in the replay."""

from django.utils import timezone
from django.utils.translation import gettext as _

from parlour.club.models import Person
from parlour.club.refusals import NotFound
from parlour.diplomacy.web.play.actions.ending import must_be_over
from parlour.diplomacy.web.play.actions.lock import acting, own_seat
from parlour.diplomacy.web.talks import live
from parlour.diplomacy.web.talks.conversation_names import members_of
from parlour.diplomacy.web.talks.models import Opening
from parlour.diplomacy.web.talks.visibility import Reader


def agree_to_open(game_id: str, person: Person, conversation: str, *, agree: bool) -> None:
    with acting(game_id, person) as viewer:
        game, seat, members = viewer.game, own_seat(viewer), members_of(conversation)
        must_be_over(game)
        is_theirs = seat.power in members and set(members) <= set(game.playing)
        if not (is_theirs and conversation in Reader(viewer).threads()):
            raise NotFound("no_such_conversation", _("You have no such conversation to open."))
        which = {"seat": seat, "conversation": conversation}
        if agree:
            Opening.objects.get_or_create(defaults={"at": timezone.now()}, **which)
        else:
            Opening.objects.filter(**which).delete()
        theirs = [each.person_id for each in game.held_seats if each.power in members]
        live.conversations_changed(game, filter(None, theirs))
