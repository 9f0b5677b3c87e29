"""How Ahorcado teaches a list, for the pages that name no game."""

from gamehub.model.ahorcado.lesson import at_a_glance, list_progress
from gamehub.model.ahorcado.together.pupils import has_lessons
from gamehub.ui.ahorcado.setup.lesson import set_up_list
from gamehub.ui.ahorcado.teacher.class_report import open_report
from gamehub.ui.ahorcado.teacher.pupil_words import open_words
from gamehub.ui.shell.game import Lessons

LESSONS = Lessons(set_up_list, list_progress, at_a_glance, open_report, has_lessons, open_words)
