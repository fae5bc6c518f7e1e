"""What the coach can assert. `words` says each claim, and `lab.coaching` checks each."""

from dataclasses import dataclass
from typing import NamedTuple, dataclass_transform

from euchre.coach.ideas import Idea
from euchre.game.cards import Card


@dataclass_transform(frozen_default=True)
class Claim:
    """One statement about a decision, made for the seat that must choose. Each kind is a value."""

    def __init_subclass__(cls) -> None:
        dataclass(frozen=True)(cls)


class Earns(Claim):
    """Any claim that the move earns a trick for this card, or for another of its suit."""

    card: Card


class HelpsPartner(Claim):
    """Any claim that the move earns partner a trick."""


class Reason(NamedTuple):
    idea: Idea | None
    claims: tuple[Claim, ...]

    def adding(self, *claims: Claim | None) -> "Reason":
        return because(self.idea, *self.claims, *claims)

    def having(self, kind: type[Claim] | tuple[type[Claim], ...]) -> tuple[Claim, ...]:
        return tuple(claim for claim in self.claims if isinstance(claim, kind))


def because(idea: Idea | None, *claims: Claim | None) -> Reason:
    return Reason(idea, tuple(dict.fromkeys(filter(None, claims))))
