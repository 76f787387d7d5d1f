"""What became of an order, and why. Units are named as they stood when the phase began."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import ClassVar, TypeAlias

from parlour.diplomacy.rules.board import Place
from parlour.diplomacy.rules.orders import UnitOrder
from parlour.diplomacy.rules.unit import Unit


class Status(StrEnum):
    SUCCEEDED = auto()
    FAILED = auto()  # other units prevented it
    VOID = auto()  # legal, but it matched no order of the unit that it named
    ILLEGAL = auto()  # no orders of the others could have made it work


class Fault(StrEnum):
    """Why an order is illegal."""

    WRONG_PHASE = auto()
    NO_UNIT = auto()
    FOREIGN_UNIT = auto()
    TWO_ORDERS = auto()
    ALREADY_THERE = auto()
    ARMY_AT_SEA = auto()
    FLEET_INLAND = auto()
    OUT_OF_REACH = auto()
    NO_COMMON_COAST = auto()
    COAST_NEEDED = auto()
    WRONG_COAST = auto()
    NO_ROUTE = auto()
    FLEET_CONVOYED = auto()
    NOT_AT_SEA = auto()
    NOT_ON_ROUTE = auto()
    SUPPORTS_ITSELF = auto()
    SUPPORT_OUT_OF_REACH = auto()
    IMPOSSIBLE_MOVE = auto()
    NOT_DISLODGED = auto()
    OCCUPIED = auto()
    ATTACKERS_ORIGIN = auto()
    STANDOFF = auto()
    BARRED = auto()  # one of those two, where the position does not say which
    NOT_HOME = auto()
    NOT_OWNED = auto()
    NO_BUILD_LEFT = auto()
    NO_REMOVAL_LEFT = auto()


class Loss(StrEnum):
    """Why a unit's help did not count."""

    CUT = auto()
    DISLODGED = auto()
    VOID = auto()
    AGAINST_OWN = auto()


class Stance(StrEnum):
    """How a unit came to be in another's way."""

    HOLDING = auto()
    HEAD_TO_HEAD = auto()
    FAILED_TO_LEAVE = auto()


@dataclass(frozen=True, slots=True)
class LostHelp:
    unit: Unit
    loss: Loss
    by: tuple[Unit, ...] = ()


@dataclass(frozen=True, slots=True)
class Force:
    """A unit in a fight, with the supports that counted and those that did not."""

    unit: Unit
    supports: tuple[Unit, ...] = ()
    lost: tuple[LostHelp, ...] = ()

    @property
    def strength(self) -> int:
        return 1 + len(self.supports)


class _Success:
    status: ClassVar = Status.SUCCEEDED


class _Failure:
    status: ClassVar = Status.FAILED


@dataclass(frozen=True)
class Done(_Success):
    """A support, convoy, retreat, build or removal that was carried out."""


@dataclass(frozen=True)
class Held(_Success):
    force: Force
    attackers: tuple[Force, ...] = ()


@dataclass(frozen=True)
class Moved(_Success):
    force: Force
    defender: Force | None = None
    rivals: tuple[Force, ...] = ()
    fleets: tuple[Unit, ...] = ()


@dataclass(frozen=True)
class Bounced(_Failure):
    """Others, at least as strong, were sent to the same province."""

    force: Force
    rivals: tuple[Force, ...]


@dataclass(frozen=True)
class Repelled(_Failure):
    """The unit in the way was at least as strong."""

    force: Force
    defender: Force
    stance: Stance


@dataclass(frozen=True)
class Blocked(_Failure):
    """A unit of the same power was in the way, and cannot be dislodged by it."""

    by: Unit
    stance: Stance


@dataclass(frozen=True)
class Stranded(_Failure):
    """Of the `fleets` ordered to convoy, those not `lost` made no chain."""

    fleets: tuple[Unit, ...] = ()
    lost: tuple[LostHelp, ...] = ()


@dataclass(frozen=True)
class Paradox(_Failure):
    """The convoy's fate hung on the support that it would cut, so it fails (Szykman's rule)."""

    fleets: tuple[Unit, ...]
    supporter: Unit


@dataclass(frozen=True)
class Cut(_Failure):
    by: tuple[Unit, ...]


@dataclass(frozen=True)
class Withheld(_Failure):
    """The support could not count against a unit of the supporter's own power."""

    own: Unit


@dataclass(frozen=True)
class Overrun(_Failure):
    """The unit was dislodged as it held or convoyed."""


@dataclass(frozen=True)
class Collided(_Failure):
    """Others retreated to the same province, and all were disbanded."""

    others: tuple[Unit, ...]


@dataclass(frozen=True)
class Forfeited(_Success):
    """The judge removed the unit for want of an order."""

    in_winter: bool = False


@dataclass(frozen=True)
class Void:
    """The unit to be supported or convoyed did something else `instead`."""

    status: ClassVar = Status.VOID
    instead: UnitOrder


@dataclass(frozen=True)
class Illegal:
    """The `fault` is about `place`, and about the `other` unit where one is concerned."""

    status: ClassVar = Status.ILLEGAL
    fault: Fault
    place: Place | None = None
    other: Unit | None = None


@dataclass(frozen=True, slots=True)
class Dislodgement:
    """With no `retreats`, the unit is disbanded at once."""

    attack: Force
    defence: Force
    retreats: tuple[Place, ...] = ()


Outcome: TypeAlias = (
    Done
    | Held
    | Moved
    | Bounced
    | Repelled
    | Blocked
    | Stranded
    | Paradox
    | Cut
    | Withheld
    | Overrun
    | Collided
    | Forfeited
    | Void
    | Illegal
)
