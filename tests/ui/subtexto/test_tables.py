"""Tables of three and of twelve, phones beside the laptop, and what a forgiving host allows."""

from gamehub.model.engine.match import Match
from gamehub.model.subtexto.moves import Deal
from gamehub.model.subtexto.options import fingers_for
from gamehub.session.requests import MoveSeat
from gamehub.session.seats import Controller
from gamehub.session.subtexto.requests import HandIn, Vote
from tests.session.table import ask
from tests.ui import playing as play
from tests.ui.driver import Key
from tests.ui.playing import NAMES
from tests.ui.subtexto.tables import laid_out, reveal_begun, take_up


def dealt(app, **options):
    """Ana deals, and her word has an explanation. Carla is the partner."""
    words = {"Ana": "ancla", "Beto": "brújula", "Carla": "ancla", "Diego": "duna"}
    match = Match.begin(app.store, "subtexto", tuple(words), options)
    match.play(Deal(words, ("Beto", "Carla", "Diego"), explanations={"ancla": "Sujeta un barco"}))
    take_up(app, match)


def test_with_three_the_two_who_do_not_deal_draw_two_words(app):
    play.start(app, "subtexto", NAMES[:3])
    app.click("lift")
    play.hand_in(app)
    for name in NAMES[1:3]:
        app.click("lift")
        cards = play.view(app, name).latest.cards
        for number, card in enumerate(cards, 1):
            assert app.text("word") == f"Tu palabra: {card.word}"
            assert ("primera", "segunda")[int(number) - 1] in app.text("title")
            assert not app.top.canvas.sketch.can_undo
            assert app.find("subtexto.pencil").isChecked()
            app.click("subtexto.fill", "canvas")
            play.hand_in(app)
    app.click("lift", "subtexto.to_votes", "player:Carla", "lift")
    assert sum("el tuyo" in app.text(f"sheet:{letter}") for letter in "ABCD") == 2
    cards = play.view(app, "Carla").latest.cards
    with app.holding("word"):
        assert all(f"{card.letter}: {card.word}" in app.text("word") for card in cards)


def test_with_three_on_paper_both_words_come_with_their_numbers(app):
    play.start(app, "subtexto", NAMES[:3], "mode:paper")
    app.click("player:Beto", "lift")
    shown = [(app.text(f"word{n}"), app.text(f"letter{n}")) for n in ("", "_2")]
    assert shown == [
        (card.word, str(fingers_for(card.letter))) for card in play.view(app, "Beto").latest.cards
    ]


def test_twelve_vote_by_fingers_and_the_last_drawing_is_a_fist(app):
    take_up(app, laid_out(app, NAMES, mode="open-vote"))
    app.click("lift")
    assert [app.text(f"sheet:{at}").split(": ")[1] for at in "AJK"] == [
        "un dedo",
        "10 dedos",
        "0 dedos",
    ]
    app.type("123456789j0")
    assert {"1", "10", "0"} <= {app.text(f"voter:{name}").split(": ")[1] for name in NAMES}
    app.click("sheet:K", "subtexto.confirm_votes")
    assert "".join(app.top.scene.votes.values()) == "ABCDEFGHIJKK"


def test_an_unknown_word_is_explained_in_private_and_leaves_no_trace(app):
    dealt(app)
    app.click("lift")
    assert "barco" not in app.everything_told()
    app.click("subtexto.unknown")
    assert app.text("body") == "Sujeta un barco"
    app.press(Key.Key_Return)
    play.hand_in(app)
    assert "barco" not in app.everything_told()
    play.all_draw(app)
    assert app.text("traces") == ""


def test_an_explanation_that_is_always_shown_hides_with_its_word(app):
    dealt(app, show_hints=True)
    app.click("lift")
    assert "barco" in app.everything_told()
    play.scribble(app)
    assert "barco" not in app.everything_told()


def test_a_word_with_no_explanation_is_changed_and_the_table_is_told(app):
    dealt(app)
    app.click("player:Beto", "lift")
    play.scribble(app)
    app.click("subtexto.unknown")
    assert "no tenemos la definición" in app.text("body")
    app.click("subtexto.new_word")
    assert app.text("word") == f"Tu palabra: {play.words(app)['Beto']}" != "Tu palabra: brújula"
    assert "palabra nueva" in app.text("notice")
    assert "misma palabra de Ana" in app.text("tip")
    assert not app.top.canvas.sketch.can_undo
    play.hand_in(app)
    play.all_draw(app)
    assert app.text("traces") == "Cambio de palabra: Beto"


def test_the_table_sees_whose_word_was_seen_and_whose_vote_was_changed(app):
    take_up(app, laid_out(app, NAMES[:4]))
    app.click("lift", *["subtexto.my_word", "player:Diego", "lift", "subtexto.got_it"] * 2)
    assert app.text("traces") == "Recordatorio de palabra: Diego (×2)"
    app.click("subtexto.to_votes")
    play.all_vote(app, lambda name: "A")
    app.click("subtexto.change_vote", "player:Beto", "subtexto.revote")
    play.cast(app, "B")
    assert app.text("traces") == "Recordatorio de palabra: Diego (×2) · Voto cambiado: Beto"


def test_an_open_vote_is_corrected_during_the_reveal_and_a_secret_one_never(app):
    reveal_begun(app, NAMES[:4], "BABA")
    assert not app.has("subtexto.correct_vote")
    reveal_begun(app, NAMES[:4], "BABA", mode="open-vote")
    app.click("reveal.skip")
    assert "Beto: 0 puntos" in app.text("beat")
    app.click("subtexto.correct_vote", "player:Beto", "letter:B")
    assert "Beto: 2 puntos" in app.text("beat")
    assert play.view(app).scores == {"Ana": 1, "Beto": 2, "Carla": 1, "Diego": 0}


def test_the_level_the_vote_and_the_timer_change_between_rounds(app):
    reveal_begun(app, NAMES[:4], "BABA")
    app.click("reveal.skip", "subtexto.options", "level:3", "mode:open-vote", "timer:30")
    app.click("common.save", "next", "lift")
    options = app.top.scene.options
    assert (options.level, options.mode, app.text("clock")) == (3, "open-vote", "0:30")


def test_the_timer_can_be_off_for_one_player(app):
    dealt(app, timer=30)
    play.from_menu(app, "subtexto.untimed", "player:Ana")
    assert app.find("player:Ana").isChecked()
    app.click("common.done", "lift")
    assert not app.has("clock")
    play.hand_in(app)
    app.click("lift")
    assert app.text("clock") == "0:30"


def test_the_round_is_finished_without_a_leaver_whose_drawing_stays(app):
    take_up(app, laid_out(app, NAMES[:5]))
    app.click("lift", "subtexto.to_votes")
    play.from_menu(app, "match.leave", "player:Elena", "subtexto.step_out")
    play.all_vote(app, lambda name: "D")
    app.click("lift")
    told = ""
    while app.top.scene.step < app.top.scene.steps:
        app.click("next")
        told += app.text("beat")
    assert "señuelo de Elena" in told
    assert "Elena: 0 puntos. Sin voto en esta ronda" in told


def test_a_player_leaves_after_the_round_or_stays_after_all(app):
    take_up(app, laid_out(app, NAMES[:5]))
    for name, answer in (("Diego", "leave_after"), ("Elena", "leave_after"), ("Diego", "stay")):
        play.from_menu(app, "match.leave", f"player:{name}", f"subtexto.{answer}")
    app.click("lift", "subtexto.to_votes")
    play.all_vote(app, lambda name: "A")
    app.click("lift", "reveal.skip", "next")
    assert app.top.scene.players == tuple(NAMES[:4])


def test_while_phones_draw_and_vote_the_table_sees_who_is_busy_and_no_word(app):
    dealt(app)
    for name in NAMES[:4]:
        ask(app.session, None, MoveSeat(name, Controller.PHONE))
    for name in NAMES[:3]:
        ask(app.session, name, HandIn())
    app.settle()
    assert app.text("status") == "¡A dibujar! Esperando a Diego"
    assert "ancla" not in app.everything_told()
    ask(app.session, "Diego", HandIn())
    ask(app.session, "Beto", Vote("C"))
    app.settle()
    assert app.text("status") == "Faltan los votos de Ana, Carla y Diego"


def test_the_timer_stands_still_while_a_word_is_explained(app):
    dealt(app, timer=30)
    app.click("lift", "canvas", "subtexto.unknown")
    app.wait(60)
    app.click("subtexto.still_unknown")
    app.wait(60)
    app.press(Key.Key_Escape)
    app.wait(5)
    assert app.text("clock") == "0:25"


def test_one_of_three_is_warned_that_two_cannot_play_on(app):
    for players, warned in ((3, True), (5, False)):
        take_up(app, laid_out(app, NAMES[:players]))
        play.from_menu(app, "match.leave", "player:Beto")
        assert ("entre dos:" in app.text("body")) == warned
