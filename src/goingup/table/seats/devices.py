"""Tokens, and the seats that each one opens."""

import hashlib
import secrets
from dataclasses import dataclass, field, replace

MOST_DEVICES = 20  # for one seat, its private links included


def new_token() -> str:
    return secrets.token_urlsafe(24)


def hashed(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def link_token(token: str, player_id: int) -> str:
    """Return the token for a player's private link, as the device with `token` shows it.

    It is derived, so that the link stays the same although only hashes are stored."""
    return hashed(f"private link {player_id} {token}")[:32]


@dataclass(frozen=True)
class Device:
    """Whoever holds one token. Several people can share a device, and one person can have
    several devices."""

    token_hash: str
    players: list[int] = field(default_factory=list)  # their ids, ascending
    # It has had two people since the last deal, so it shows no hand until the curtain is lifted.
    shared: bool = False
    open_hands: bool = False  # its people have chosen to do without the curtain
    # A private link. Whoever opens it gets a token of their own, so that the link never comes to
    # open the seats of people who share their device later.
    link: bool = False
    waiting_for: int | None = None  # the player whose seat it gets at the next deal
    # The founder's id, if her seat was given away in her absence. She gets it back by joining.
    former_founder: int | None = None

    @property
    def player(self) -> int | None:
        """The player that the table calls "you" on this device."""
        return self.players[0] if self.players else None

    def with_players(self, players: list[int]) -> "Device":
        """Change who is on the device, which always brings the curtain back."""
        if players == self.players:
            return self
        shared = self.shared or len(players) > 1
        return replace(self, players=players, shared=shared, open_hands=False)

    def without(self, player_id: int) -> "Device":
        return self.with_players([each for each in self.players if each != player_id])

    def opens_anything(self) -> bool:
        return bool(self.players or self.waiting_for or self.former_founder)
