"""The table, restated as plainly as it can be. It takes data from the engine, and none of its logic."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from emptychair.games.lost_atlas.box.components import PRINTED_HOMES, TRACK
from emptychair.games.lost_atlas.box.hexes import column_and_row

BOT = "Conglomerate"
COMPASS = ["N", "NE", "SE", "S", "SW", "NW"]
NEXT_COLOUR = {"yellow": "green", "green": "purple", "purple": "grey"}


def beside(at, side):
    across, down = [(0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1)][side]
    return at[0] + across, at[1] + down


def back(side):
    return (side + 3) % 6


class Track(NamedTuple):
    """`lines` are the exits of each stop, or the two ends of each path. `kind` is a line of TRACK."""

    colour: str
    on: str
    lines: tuple
    revenues: tuple = ()
    slots: tuple = ()
    kind: int | None = None

    @property
    def legs(self):
        return set().union(*self.lines)

    def __str__(self):
        if self.slots:
            return " ".join([self.colour, *(COMPASS[leg] for leg in sorted(self.legs))])
        return " ".join(
            [self.colour, *(f"{COMPASS[a]}-{COMPASS[b]}" for a, b in sorted(map(sorted, self.lines)))]
        )

    def keeps(self, old):
        if self.slots:
            return all(was <= now for was, now in zip(old.lines, self.lines, strict=True))
        return set(old.lines) <= set(self.lines)


def _track(colour, on, parts, turns, kind=None):
    def sides(words):
        return frozenset((COMPASS.index(word) + turns) % 6 for word in words)

    if isinstance(parts, str):
        return Track(colour, on, tuple(sides(path.split("-")) for path in parts.split()), kind=kind)
    exits, revenues, slots = zip(*parts, strict=True)
    return Track(colour, on, tuple(sides(it.split()) for it in exits), revenues, slots, kind)


BOX = {
    (on, str(track := _track(colour, on, parts, turns, kind))): track
    for kind, (colour, on, _, parts) in enumerate(TRACK)
    for turns in range(6)
}
FIRST_TILES = {
    on: [it for it in BOX.values() if it.on == on and it.colour in ("yellow", "bridge")]
    for on in ("blank", "city", "capital", "water")
}


class Space(NamedTuple):
    """`hubs` has one tuple for each stop. `place` is shared by the hexes of a Destination."""

    terrain: str
    track: Track | None
    home: str
    hubs: tuple
    mountain: bool
    name: str
    dead_end: bool
    place: tuple

    @property
    def is_city(self):
        return self.terrain in ("city", "capital")

    @property
    def takes(self):
        return "blank" if self.terrain == "mountain" else self.terrain

    def holds(self, company):
        return any(company in hubs for hubs in self.hubs)

    def slots(self, stop):
        return self.track.slots[stop] if self.track else 1


def _space(at, cell):
    track = None
    if cell.tile:
        track = BOX[cell.tile.on, str(cell.tile)]
    elif cell.home in PRINTED_HOMES:
        track = _track(*PRINTED_HOMES[cell.home], cell.turns)
    elif cell.terrain in ("destination", "landmark") and cell.name != "Park":
        track = Track("printed", cell.terrain, (frozenset(cell.exits),), (cell.value,), (0,))
    mountain = cell.terrain == "mountain" or cell.overlay or cell.home == "Tunneling"
    dead_end, place = cell.dead_end or cell.terrain == "destination", column_and_row(cell.part_of or at)
    return Space(
        cell.terrain, track, cell.home, (cell.hubs, cell.far_hubs), mountain, cell.name, dead_end, place
    )


class Reach(NamedTuple):
    """Hexes walked to each (hex, side that it is entered by), and to each (hex, stop)."""

    sides: dict
    stops: dict


@dataclass(frozen=True)
class Table:
    """`companies` gives the Minors in each company, the Conglomerate included."""

    spaces: dict
    companies: dict
    treasury: int
    hubs_left: tuple
    card: str | None
    kind_first: bool
    upgrades: int = 0

    @classmethod
    def of(cls, position):
        spaces, bot = (
            {column_and_row(at): _space(at, cell) for at, cell in position.map},
            position.conglomerate,
        )
        companies = {hub: (hub,) for space in spaces.values() for hubs in space.hubs for hub in hubs}
        companies |= {it.name: it.minors or (it.name,) for it in position.company} | {BOT: bot.minors}
        card, kind_first = bot.card and bot.card.minor, position.settings.kind_first
        return cls(spaces, companies, bot.treasury, position.hubs_left, card, kind_first)

    def has(self, minor, company=BOT):
        return minor in self.companies[company]

    def changed(self, at, **fields):
        return replace(self, spaces=self.spaces | {at: self.spaces[at]._replace(**fields)})

    @cached_property
    def supply(self):
        left = Counter({kind: line[2] for kind, line in enumerate(TRACK)})
        left.subtract(it.track.kind for it in self.spaces.values() if it.track and it.track.kind is not None)
        return left

    def is_unlaunched(self, at):
        home = self.spaces[at].home
        return bool(home) and not any(home in minors for minors in self.companies.values())

    def hubs(self, company=BOT):
        return [at for at, space in self.spaces.items() if space.holds(company)]

    def is_full(self, at, stop, company=BOT):
        hubs = self.spaces[at].hubs[stop]
        return self.spaces[at].is_city and company not in hubs and len(hubs) >= self.spaces[at].slots(stop)

    def can_pass(self, at, stop, company=BOT):
        return not self.spaces[at].dead_end and (
            self.has("Overnight", company) or not self.is_full(at, stop, company)
        )

    def ways_on(self, at, side, company=BOT):
        """The sides by which a trace can leave a hex that has track."""
        track = self.spaces[at].track
        lines = [(stop, line) for stop, line in enumerate(track.lines) if side in line]
        return [
            out
            for stop, line in lines
            if not track.slots or self.can_pass(at, stop, company)
            for out in line - {side}
        ]

    def trace(self, hubs, company=BOT):
        """Walk every way there is, and again whenever a shorter way turns up."""
        sides, stops = {}, {}

        def visit(at, stop, walked):
            stops[at, stop] = min(walked, stops.get((at, stop), walked))

        def leave(at, out, walked):
            at, side = beside(at, out), back(out)
            if at not in self.spaces or sides.get((at, side), walked + 1) <= walked:
                return
            sides[at, side], track = walked, self.spaces[at].track
            if not track:
                return
            for stop, line in enumerate(track.lines):
                if track.slots and side in line:
                    visit(at, stop, walked)
                    if track.on == "mine" and self.can_pass(at, 0, company):
                        visit(at, 1, walked)
            for onward in self.ways_on(at, side, company):
                leave(at, onward, walked + 1)

        for at in hubs:
            if track := self.spaces[at].track:
                stop = int(company in self.spaces[at].hubs[1])
                visit(at, stop, 0)
                if track.on == "mine":
                    visit(at, 1 - stop, 0)
                    stop = 0 if self.can_pass(at, 0, company) else 1
                for out in track.lines[stop]:
                    leave(at, out, 1)
        return Reach(sides, stops)

    @cached_property
    def network(self):
        return self.trace(self.hubs())

    def places(self, company=BOT):
        return {self.spaces[at].place for at, _ in self.trace(self.hubs(company), company).stops}

    def may_point(self, at, side, colour, company=BOT):
        space = self.spaces.get(beside(at, side))
        if space is None or space.terrain == "border":
            return False
        if space.name == "Park":
            return colour not in ("yellow", "bridge")
        if space.terrain in ("water", "destination", "landmark"):
            meets = bool(space.track) and back(side) in space.track.legs
            return meets or (space.terrain == "water" and self.has("Bridging", company))
        return True

    def faces_empty_side(self, at, side):
        space = self.spaces.get(beside(at, side))
        return bool(space and space.track) and back(side) not in space.track.legs

    def upgrades_for(self, at, colour=None):
        """Those that fit, whatever the supply holds."""
        old = self.spaces[at].track
        if not old or old.colour not in NEXT_COLOUR or old.colour == colour:
            return []
        same = [
            it for it in BOX.values() if (it.on, it.colour) == (old.on, colour or NEXT_COLOUR[old.colour])
        ]
        return [
            it
            for it in same
            if it.keeps(old) and all(self.may_point(at, leg, it.colour) for leg in it.legs - old.legs)
        ]
