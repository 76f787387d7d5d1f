"""A phase of a game, and the sheets written for it."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from django.db import models
from django.utils import timezone

from parlour.club.database.prepared import Blank, is_prefetched, prepared
from parlour.diplomacy.records.positions import position_from_data
from parlour.diplomacy.records.verdicts import verdict_from_data
from parlour.diplomacy.rules.board import Power
from parlour.diplomacy.rules.legal_orders import powers_to_order
from parlour.diplomacy.rules.notation import parse_order
from parlour.diplomacy.rules.orders import Order
from parlour.diplomacy.rules.phase import Stage
from parlour.diplomacy.rules.position import Position
from parlour.diplomacy.rules.verdict import Verdict
from parlour.diplomacy.text.in_advance import Preferences
from parlour.diplomacy.web.play.models.game import Game, Seat, turn_of


class GamePhase(models.Model):
    game = models.ForeignKey(Game, on_delete=models.CASCADE, related_name="phases")
    version = models.PositiveIntegerField(help_text="Counts every opening, even of one phase.")
    code = models.CharField(max_length=8)
    board = models.JSONField()
    opened = models.DateTimeField(default=timezone.now)
    deadline = models.DateTimeField(null=True)
    deadline_set = models.DateTimeField(null=True, help_text="When the deadline last changed.")
    late = models.JSONField(default=list, help_text="The powers that a grace period waits for.")
    judged = models.DateTimeField(null=True)
    record = models.JSONField(null=True, help_text="The verdict, which is never judged again.")
    taken_back = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "version"], name="version_once")]

    def __str__(self) -> str:
        return f"{self.code} of {self.game_id}"

    @cached_property
    def position(self) -> Position:
        return position_from_data(self.board)

    @cached_property
    def verdict(self) -> Verdict:
        return verdict_from_data(self.record)

    @cached_property
    def deciding(self) -> list[Power]:
        """A power with no centre loses every unit in winter, whatever it would order."""
        powers = powers_to_order(self.position)
        if self.position.phase.stage is Stage.ADJUSTMENTS:
            return [power for power in powers if power in self.survivors]
        return powers

    @cached_property
    def survivors(self) -> list[Power]:
        return self.position.survivors

    @property
    def turn(self) -> str:
        return turn_of(self.code)

    def stored_sheets(self) -> list["SavedSheet"]:
        """Every power's. Players get theirs through a `Viewer`."""
        if is_prefetched(self, "sheets"):
            return list(self.sheets.all())
        sheets = _sheets(self.pk)
        for sheet in sheets:
            sheet.phase = self
        return sheets


class SavedSheet(models.Model):
    """A power's orders. They are judged as they were understood when they were saved."""

    phase = models.ForeignKey(GamePhase, on_delete=models.CASCADE, related_name="sheets")
    power = models.CharField(max_length=7)
    seat = models.ForeignKey(Seat, null=True, on_delete=models.CASCADE, related_name="+")
    text = models.TextField(blank=True)
    notation = models.JSONField(default=list)
    refused = models.JSONField(default=list, help_text="Orders that only the report will name.")
    ready = models.BooleanField(default=False)
    revision = models.PositiveIntegerField(default=0)
    editor = models.CharField(max_length=40, blank=True, help_text="The page that last wrote it.")
    by_master = models.BooleanField(default=False)
    in_advance = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["phase", "power"], name="one_sheet")]

    def __str__(self) -> str:
        return f"sheet of {self.power}"

    @property
    def orders(self) -> list[Order]:
        return [parse_order(order, Power(self.power)) for order in self.notation]

    @property
    def sent(self) -> list[Order]:
        """For the judge, who says of the illegal ones why they did not count."""
        return [*self.orders, *(parse_order(order, Power(self.power)) for order in self.refused)]

    def write(self, text: str, orders: Sequence[Order], sent: Sequence[Order] = ()) -> None:
        """`sent` is `orders`, followed by those that were understood and refused."""
        if text != self.text:
            self.revision += 1
            self.by_master = self.in_advance = False
        self.text, self.notation = text, [str(order) for order in orders]
        self.refused = [str(order) for order in sent[len(orders) :]]

    @property
    def is_in(self) -> bool:
        """To be ready with no orders is to choose that every unit holds."""
        return self.ready or bool(self.notation)


class LaterOrders(models.Model):
    """A seat's retreats, builds and removals for one turn, given in advance."""

    seat = models.ForeignKey(Seat, on_delete=models.CASCADE, related_name="later_orders")
    turn = models.CharField(max_length=7)
    text = models.TextField(blank=True)
    notation = models.JSONField(default=dict, help_text="Retreats, builds and removals, as read.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["seat", "turn"], name="one_list_a_turn")]
        verbose_name_plural = "later orders"

    def __str__(self) -> str:
        return f"later orders of {self.turn}"

    @property
    def preferences(self) -> Preferences:
        power = Power(self.seat.power)
        lists: dict[str, Any] = {
            name: tuple(parse_order(order, power) for order in orders)
            for name, orders in self.notation.items()
        }
        return Preferences(**lists)

    def write(self, text: str, preferences: Preferences) -> None:
        self.text = text
        self.notation = {
            name: [str(order) for order in getattr(preferences, name)]
            for name in ("retreats", "builds", "removals")
        }


@prepared
def _sheets(phase: Blank) -> models.QuerySet[SavedSheet]:
    return SavedSheet.objects.filter(phase=phase)
