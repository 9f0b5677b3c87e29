"""The phases of Ahorcado in which the next secret is chosen: by a player, or by the app."""

from dataclasses import replace

from gamehub.model.ahorcado.moves import Secret, Skip
from gamehub.model.refusals import Illegal
from gamehub.model.words.entry import Entry
from gamehub.model.words.letters import checked_hint, checked_secret, gives_away
from gamehub.model.words.misspellings import respelt
from gamehub.session.ahorcado import requests
from gamehub.session.ahorcado.board import AfterRoundPhase
from gamehub.session.ahorcado.flow import SUGGESTED, SUGGESTED_MOVE, TYPED
from gamehub.session.ahorcado.scenes import ChoosingSecret, SecretDraft
from gamehub.session.events import Event
from gamehub.session.permissions import request
from gamehub.session.phase import Common
from gamehub.session.requests import GoOnWithout, Request
from gamehub.session.scenes import Scene, Task
from gamehub.session.shared_phases import BetweenRoundsPhase


class AppChoosingPhase(BetweenRoundsPhase):
    """The app sets the next word by itself, so this is on show only if the disk refuses it."""

    @property
    def round_shown(self) -> int:
        return self.view.round + 1

    def go_on(self) -> list[Event]:
        self.flow.open_round()
        return [Event()]


class ChoosingSecretPhase(AfterRoundPhase):
    @property
    def round_shown(self) -> int:
        return self.view.round + 1

    @property
    def private_turns(self) -> tuple[Task, list[str]]:
        return Task.TYPE, [self.view.lead]

    def _chooser(self, seat: str | None) -> bool:
        return seat == self.view.lead

    def own_scene(self, reader: str | None, common: Common) -> Scene:
        draft = None
        if self._chooser(reader):
            draft = SecretDraft(self.flow.drafted(TYPED) or Entry(""), self.flow.drafted(SUGGESTED))
        return ChoosingSecret(
            **common,
            moderator=self.view.lead,
            draft=draft,
            language=self.flow.words_language,
            up=self.view.up,
        )

    def _may_be_skipped(self) -> bool:
        lead = self.view.lead
        return lead not in self.view.computers and self.match.allows(Skip(lead))

    @request(GoOnWithout, when=_may_be_skipped)
    def go_on_without(self, seat: str | None, asked: GoOnWithout) -> None:
        self.match.play(Skip(*asked.among(self.view.waiting)))

    @request(requests.KeepSecret, by=_chooser)
    def keep_secret(self, seat: str, asked: requests.KeepSecret) -> Event:
        self.flow.draft(TYPED).replace_if_possible([asked.text, asked.hint])
        return Event(only_for=seat)

    @request(requests.SuggestSecret, by=_chooser)
    def suggest_secret(self, seat: str, asked: Request) -> Event:
        with self.match.store.database.transaction():
            secrets = self.flow.secrets
            ours = secrets.as_move(secrets.secret())
            for kind in (TYPED, SUGGESTED):
                self.flow.draft(kind).replace([ours.text, ours.hint])
            self.flow.draft(SUGGESTED_MOVE).replace(ours.to_json())
        return Event(only_for=seat)

    @request(requests.SetSecret, by=_chooser)
    def set_secret(self, seat: str, asked: requests.SetSecret) -> None:
        text, hint = checked_secret(asked.text), checked_hint(asked.hint)
        language, suggested = self.flow.words_language, self.flow.drafted(SUGGESTED)
        typed = suggested is None or suggested.word != text
        if asked.check_spelling and typed and (meant := respelt(text, language)):
            raise Illegal(requests.DOUBT, text=meant)
        if not asked.anyway and gives_away(hint, text):
            raise Illegal("session.hint_gives_away")
        move = Secret.typed(seat, text, hint, language)
        for ours in map(Secret.from_json, self.flow.draft(SUGGESTED_MOVE).steps()):
            if ours.text == text:  # A word from a list keeps its article and its other forms.
                move = replace(ours, by=seat, hint=hint, alphabet=move.alphabet)
        self.match.play(replace(move, topic=asked.topic))
