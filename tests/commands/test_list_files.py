"""`gamehub words` on a list that was sent."""

from tests.model.words.test_list_file import SAMPLE, changed


def test_words_shows_the_corrections_and_the_guessed_articles(gamehub):
    [read] = gamehub("words", SAMPLE).lines
    pet, have, tall, *_ = read["entries"]
    assert (pet["secret"], have["secret"], tall["secret"]) == ("la mascota", "tener", "alta")
    assert "tengo" in have["accept"]
    assert (read["skipped"], read["doubts"]) == ([], [])


def test_a_newer_file_is_refused_in_words(gamehub, tmp_path):
    (path := tmp_path / "lista.gamehub").write_bytes(changed(format=2))
    result = gamehub("--lang", "es", "words", path)
    assert (result.status, result.output) == (1, "")
    assert "más nueva" in result.error
