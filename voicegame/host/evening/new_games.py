"""Putting a game on the table: leaving the old one, passing the seats on, and announcing it."""

from functools import partial

from voicegame.host.dialogue.reply import Action, Reply, tell
from voicegame.host.evening import seats
from voicegame.host.evening.dealing import Dealing
from voicegame.host.evening.keeper import Keeper
from voicegame.host.evening.set_up import SetUp
from voicegame.host.keys.handout import Handout
from voicegame.host.moves.computer import Computer
from voicegame.language import readings
from voicegame.rules import Mode, Phase
from voicegame.saves.record import Deal, Record, Seating
from voicegame.words.card_kinds import CardKind
from voicegame.words.clashes import clashes

MOST_CLASHES_TOLD = 3


class NewGames:
    def __init__(
        self, keeper: Keeper, dealing: Dealing, handout: Handout, computer: Computer, interviews: bool
    ) -> None:
        """Without `interviews`, as under a script, no set-up question is asked."""
        self._keeper, self._evening = keeper, keeper.evening
        self._dealing, self._handout, self._computer = dealing, handout, computer
        self._interviews = interviews
        self._on_page = False  # the table has chosen on a page how it gets the key

    def go_on_with(self, record: Record, saying: str) -> Reply:
        evening = self._evening
        self._keeper.await_set_up(False)
        saved = self._keeper.begin(record)
        told = saved + tell(evening.say(saying), *readings.standing(evening.say, evening.view))
        if evening.view.phase is Phase.OVER:
            return told + evening.prompt()
        is_paused = evening.play.record.timing.paused_at is not None
        return told + self._seat_everybody(partial(evening.tell, "refusal.paused") if is_paused else self._first_prompt)

    def next_game(self, mode: Mode) -> Reply:
        return self.begin(self._dealing.deal(self._evening.set_up, mode), self._evening.seating)

    def start_as(
        self, set_up: SetUp, seating: Seating, mode: Mode, cards: tuple[str, ...] | None, rotate: bool
    ) -> Reply:
        """`rotate` is whether the spymasters' seats are to pass on, if the game in play was played."""
        evening, keeps_words = self._evening, set_up.stock == self._evening.set_up.stock
        cards = cards or (self.unplayed_cards if keeps_words else None)
        remembered, self._on_page = self._keeper.adopt(set_up), set_up.settings.game.key != "ask"
        deal = self._dealing.with_cards(set_up, mode, cards) if cards else self._dealing.deal(set_up, mode)
        return remembered + self.begin(deal, seating, rotate, was_announced=not evening.setting_up)

    def reseat(self, seating: Seating) -> Reply:
        before = self._evening.seating
        saved = self._keeper.reseat(seating)
        return saved if seating.computer == before.computer else saved + self._computer.take_seats()

    def ask_for_key_again(self) -> Reply:
        evening = self._evening
        needs_key = self._interviews and evening.untouched and evening.settings.game.key == "ask"
        return self._handout.hand_out(self._first_prompt) if needs_key else Reply()

    @property
    def unplayed_cards(self) -> tuple[str, ...] | None:
        """Cards that the table has laid out stay where they are when it goes on to choose a mode."""
        evening = self._evening
        return evening.view.words if self._has_own_words and evening.untouched else None

    @property
    def _has_own_words(self) -> bool:
        return self._evening.play.record.deal.own_cards and not self._evening.view.has_pictures

    def warn_of_clashes(self) -> Reply:
        evening = self._evening
        if not self._has_own_words:
            return Reply()
        pairs = clashes(evening.view.words, evening.phrasebook.code)[:MOST_CLASHES_TOLD]
        return tell(*(evening.say("evening.clash", first=first, last=last) for first, last in pairs))

    def begin(self, deal: Deal, seating: Seating, rotate: bool = True, was_announced: bool = True) -> Reply:
        evening, played = self._evening, bool(self._evening.view.history)
        is_unfinished = not evening.untouched and evening.view.phase is not Phase.OVER
        self._keeper.await_set_up(False)
        saved = self.replace_game(deal, seating, was_announced)
        kept = evening.tell("evening.kept") if is_unfinished else Reply()
        spymasters = self._change_spymasters() if played and rotate else Reply()
        return saved + self.announce(kept + spymasters + self.warn_of_clashes())

    def replace_game(self, deal: Deal, seating: Seating | None = None, was_announced: bool = True) -> Reply:
        """Undo goes back to the last game that the table knew of."""
        play, left = self._evening.play, self._keeper.leave()
        record = Record(deal, seating or left.seating, previous=left.id if was_announced else left.previous)
        return self._keeper.begin(record, left if was_announced else play.left)

    def _change_spymasters(self) -> Reply:
        evening, mode = self._evening, self._evening.view.mode
        if len(seats.human_spymasters(evening.seating, evening.view)) < len(evening.view.sides):
            return Reply()
        self._keeper.reseat(seats.next_spymasters(evening.seating, mode))
        players, in_teams = evening.seating.players, [team.players[0] for team in evening.seating.teams if team.players]
        if mode is Mode.CLASSIC and in_teams:
            players = tuple(in_teams)
        elif len(players) < 2 or (mode is Mode.CLASSIC and len(players) == 2):
            return Reply() if mode is Mode.DUET else evening.tell("evening.swap")
        key = "evening.spymasters" if mode is Mode.CLASSIC and players[1:] else "evening.spymaster"
        return evening.tell(key, who=players[0], first=players[0], last=players[:2][-1])

    def announce(self, details: Reply | None = None) -> Reply:
        evening, view = self._evening, self._evening.view
        opening = evening.tell(f"evening.{view.mode}", side=view.turn)
        if view.has_pictures:
            opening += evening.tell(f"pictures.opening_{evening.play.record.deal.card_kind}")
        elif view.mode is Mode.DUET and evening.set_up.card_kind is not CardKind.WORDS:
            opening += evening.tell("pictures.not_duet")
        for side, name in evening.say.teams.items():  # reveals are told by colour
            opening += evening.tell("teams.named", colour=evening.phrasebook.say(f"side.{side}"), name=name)
        return opening + (details or Reply()) + self._seat_everybody(self._first_prompt)

    def _seat_everybody(self, then: Action) -> Reply:
        seated = self._computer.take_seats()
        return seated + (self._handout.hand_out(then, self._on_page) if self._interviews or self._on_page else then())

    def _first_prompt(self) -> Reply:
        evening = self._evening
        if not evening.view.history and evening.play.record.timing.length is None:
            self._keeper.time_turn()
        prompt = evening.prompt()
        is_new_table = self._interviews and not (evening.say.brief or evening.view.history or evening.results)
        return prompt + (
            tell(readings.help_now(evening.say, evening.view)) if is_new_table and prompt.text else Reply()
        )
