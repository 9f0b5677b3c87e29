"""Which beat a scene is."""

from gamehub.session.subtexto import scenes
from gamehub.ui.kit.box import Box
from gamehub.ui.subtexto.reveal import decoy, opening, pair, points
from gamehub.ui.subtexto.reveal.beat import Beat
from gamehub.ui.subtexto.robots import reveal as robots


def staged(scene: scenes.Revealing, box: Box) -> Beat:
    """The scene's beat, in a `box` about 1200 units wide and from 540 to 840 high."""
    beat = Beat(scene)
    match scene:
        case _ if scene.robots and type(scene) in robots.BEATS:
            robots.BEATS[type(scene)](beat, scene, box)
        case scenes.RevealingWord():
            opening.stage_word(beat, scene, box)
        case scenes.RevealingDrawing():
            decoy.stage_drawing(beat, scene, box)
        case scenes.RevealingDecoy():
            decoy.stage_decoy(beat, scene, box)
        case scenes.RevealingFinalists():
            pair.stage_finalists(beat, scene, box)
        case scenes.RevealingPair():
            pair.stage_pair(beat, scene, box)
        case scenes.RevealingPoints():
            points.stage_points(beat, scene, box)
        case _:
            opening.stage_votes(beat, scene, box)
    return beat
