"""Plays on, one sensible step at a time, from whatever screen it finds."""

from string import ascii_lowercase

from tests.ui import playing as play
from tests.ui.driver import Key

MARK = "qzx"
_WAYS_OUT = ("practice.skip", "subtexto.hand_in", "match.resume", "common.cancel")


def made_up_word(chance):
    """One that no text of the app holds by accident."""
    return MARK + "".join(chance.choices(ascii_lowercase, k=7))


def step(app, chance):
    screen = app.screen
    sheets = [w.objectName() for w in app.widgets() if w.objectName().startswith("sheet:")]
    if screen == "Home" and app.has("home.continue") and chance.random() < 0.7:
        app.click("home.continue")
    elif screen == "Home":
        app.click(chance.choice(["game:ahorcado", "game:subtexto", "game:subtexto"]))
    elif screen in ("AhorcadoSetup", "SubtextoSetup") and not app.top.with_phones:
        app.click("common.back")
        if screen == "SubtextoSetup":
            mode = chance.choice(["screen", "screen", "open-vote", "paper"])
            play.start(app, "subtexto", play.NAMES[:4], f"mode:{mode}", "length:3")
        else:
            variant = chance.choice(["classic", "no-vowels", "betting", "group"])
            names = play.NAMES[: 3 if variant == "group" else 2]
            play.start(app, "ahorcado", names, f"variant:{variant}", "moderator:player")
    elif screen == "SecretScreen":
        app.fill("ahorcado.secret", made_up_word(chance))
        app.click("ahorcado.play")
    elif app.has("key:A") and screen == "Board":
        app.type(chance.choice(ascii_lowercase))
    elif app.has("ahorcado.penalise"):
        app.click(chance.choice(["ahorcado.penalise", "ahorcado.pardon_it"]))
    elif screen == "Board" and app.has("match.next_round") and chance.random() < 0.5:
        play.finish(app)
    elif app.has("canvas") and chance.random() < 0.6:
        play.scribble(app)
    elif screen == "VoteScreen":
        app.click(chance.choice(sheets), "vote")
    elif screen == "OpenVote" and not all(app.top.scene.entered.values()):
        app.type(chance.choice("abc"))
    elif app.has("reveal.skip") and chance.random() < 0.2:
        app.click("reveal.skip")
    elif screen == "ShortTable":
        app.click("match.finish", "match.finish_now")
    elif way := next(filter(app.has, _WAYS_OUT), None):
        app.click(way)
    elif screen != "Ending" and (hasattr(app.top, "match") or app.dialogs) and app.top.main_button:
        app.click(app.top.main_button.objectName())
    else:
        app.press(Key.Key_Escape)
