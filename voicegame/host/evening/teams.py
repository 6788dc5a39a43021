"""The two teams of the classic game: their names, their players and their spymasters."""

from dataclasses import replace

from voicegame.host.dialogue.reply import Handler, Reply, tell
from voicegame.host.evening import seats
from voicegame.host.evening.keeper import Keeper
from voicegame.host.requests import Source
from voicegame.language.intents import Act, Intent
from voicegame.rules import Side


class Teams:
    def __init__(self, keeper: Keeper) -> None:
        self._keeper, self._evening = keeper, keeper.evening
        self.handlers: dict[Act, Handler] = {
            Act.NAME_TEAM: self._name,
            **dict.fromkeys((Act.JOIN_TEAM, Act.NAME_SPYMASTER), self._join),
        }

    def read(self, *sides: Side) -> Reply:
        say, lines = self._evening.say, []
        for team in self._evening.seating.teams:
            if team.side in sides or not sides:
                colour = say.phrasebook.say(f"side.{team.side}")
                lines += [say("teams.named", colour=colour, name=team.name)] if team.name else []
                if team.players:
                    lines.append(say("teams.players", side=team.side, players=", ".join(team.players)))
                    lines.append(say("teams.spymaster", who=team.players[0]))
        return tell(*lines) if lines else self._evening.tell("teams.none")

    def _name(self, intent: Intent, _: Source) -> Reply:
        seating, name = self._evening.seating, seats.tidy_name(intent.who)
        if intent.side not in (Side.RED, Side.BLUE) or not name:
            return self._evening.tell("teams.which")
        team, rival = seats.team(seating, intent.side), seats.team(seating, intent.side.other)
        if name.casefold() == rival.name.casefold():  # the teams change colours
            seating = seats.with_teams(seating, replace(rival, side=team.side), replace(team, side=rival.side))
            return self._keeper.reseat(seating) + self.read()
        return self._keeper.reseat(seats.with_teams(seating, replace(team, name=name))) + self.read(team.side)

    def _join(self, intent: Intent, _: Source) -> Reply:
        evening, seating = self._evening, self._evening.seating
        names = seats.tidy_names(intent.who.split(","))
        if not names:
            return evening.tell("teams.which")
        as_spymaster = intent.act is Act.NAME_SPYMASTER
        if as_spymaster and intent.side is None and len(evening.view.sides) == 1:
            seating = replace(seating, players=seats.tidy_names([*names, *seating.players]))
            return self._keeper.reseat(seating) + evening.tell("teams.spymaster", who=names[0])
        side = intent.side or next((team.side for team in seating.teams if names[0] in team.players), None)
        if side not in (Side.RED, Side.BLUE):
            return evening.tell("teams.which")
        team, rival = seats.team(seating, side), seats.team(seating, side.other)
        players = seats.tidy_names([*names, *team.players] if as_spymaster else [*team.players, *names])
        rival = replace(rival, players=tuple(player for player in rival.players if player not in players))
        return self._keeper.reseat(seats.with_teams(seating, replace(team, players=players), rival)) + self.read(side)
