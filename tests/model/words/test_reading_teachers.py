"""Short lists as teachers type them: with titles, articles, endings and several languages."""

import pytest

from gamehub import text
from tests.model.words.lists import brief, doubted, listed, read, xlsx

PAIRS = [("el padre", "father"), ("la madre", "mother"), ("el hijo", "son")]
FAMILY = "el padre=father/la madre=mother/el hijo=son"


def lines(sign):
    return "\n".join(sign.join(pair) for pair in PAIRS)


def topics(reading):
    return [entry.topic for entry in reading.full_entries]


@pytest.mark.parametrize("sign", [" - ", "\t", ": ", ";"])
@pytest.mark.parametrize(
    "title",
    [
        "Unidad 3: La familia",
        "Lección 2 - Los parientes",
        "UNIT 1 – FAMILY",
        "Lektion 3: Familie",
        "Vocabulario tema 3 (la familia)",
    ],
)
def test_a_numbered_title_names_the_list(title, sign):
    reading = read(f"{title}\n{lines(sign)}")
    assert (brief(reading), reading.title, reading.doubts) == (FAMILY, title, ())


@pytest.mark.parametrize(
    "top", ["Repaso: los parientes", "Nombre: ________ Fecha: ______", "Tema: La familia"]
)
def test_a_line_with_another_separator_over_the_list_is_no_entry(top):
    reading = read(f"{top}\n{lines(' - ')}")
    assert (brief(reading), reading.doubts) == (FAMILY, ())


def test_a_title_with_the_lists_own_separator_names_no_columns():
    reading = read("Tema: La familia\n" + lines(": "))
    assert (brief(reading), reading.title) == (FAMILY, "Tema: La familia")


@pytest.mark.parametrize(
    "typed",
    [
        "der Hund\ndie Katze\ndas Haus",
        "der Hund\ndie Katze\ndas Haus\nder Tisch\ndie Lampe\ndas Buch\ndie Tür\nspielen",
        "der Hund, die Hunde\ndie Katze, die Katzen\ndas Haus, die Häuser",
        "der Hund, -e\ndie Katze, -n\ndas Kind, -er\ndie Lampe, -n",
        "Hund, der\nKatze, die\nHaus, das",
        "alto, -a\nbajo, -a\nsimpático, -a",
        "alto, alta\nbajo, baja\nrubio, rubia",
        "lápiz, lápices\npez, peces\nluz, luces",
        "grand, grande\npetit, petite\nvert, verte",
        "le chien\nle chat\nla maison",
        "Ser pan comido.\nMeter la pata.\ntirar la toalla.\nno pegar ojo.\nEstar en las nubes.",
    ],
)
def test_articles_endings_and_stops_are_part_of_the_entry(typed):
    reading = read(typed)
    assert (brief(reading), reading.doubts) == (typed.replace("\n", "/"), ())


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("perro - dog\ngato -cat\ncerdo-pig\nvaca - cow\nsol - sun\nmar - sea", None),
        ("🐶 perro - dog\n🐱 gato - cat\n🐷 cerdo - pig\nvaca - cow\nsol - sun\nmar - sea", None),
        ("well-known\nperro - dog\nsol - sun", "well-known/perro=dog/sol=sun"),
        ("1) Cuenca:\n2) Delta:\n3) Estuario:", "Cuenca/Delta/Estuario"),
        ("1.- Sol.- Da luz y calor\n2.- Mar.- Agua salada", "Sol=Da luz y calor/Mar=Agua salada"),
        ("alto ≠ bajo\nfrío ≠ caliente", "alto=bajo/frío=caliente"),
        ("dog (n.) perro\nrun (v.) correr", "dog (n.)=perro/run (v.)=correr"),
        ("el - the\nun - a\nunos - some", "el=the/un=a/unos=some"),
        (
            "el\tperro\tdog\nla\tcasa\thouse\n\tcomer\tto eat",
            "el perro=dog/la casa=house/comer=to eat",
        ),
        ("Infinitive,Past,Participle,Español\ngo,went,gone,ir\nsee,saw,seen,ver", "ir=go/ver=see"),
        ("{{c1,2::Sol}} da luz\nEl {{c1::perro}} ladra", "Sol=____ da luz/perro=El ____ ladra"),
        ("Sí, el {{c1::sol}} quema\nNo, la {{c1::luna}}", "sol=Sí, el ____ quema/luna=No, la ____"),
    ],
)
def test_right_with_no_doubt(typed, expected):
    animals = "perro=dog/gato=cat/cerdo=pig/vaca=cow/sol=sun/mar=sea"
    reading = read(typed)
    assert (brief(reading), reading.doubts) == (expected or animals, ())


def test_a_column_of_articles_goes_with_its_nouns():
    typed = "Artikel;Nomen;Plural;Spanisch\nder;Hund;Hunde;perro\ndie;Katze;Katzen;gato"
    assert brief(read(typed, {"language": "de"})) == "der Hund=perro/die Katze=gato"


@pytest.mark.parametrize(
    ("typed", "other"),
    [
        ("el perro\tle chien\nel gato\tle chat\nla casa\tla maison", "Francés"),
        ("el perro\tder Hund\nel gato\tdie Katze\nla casa\tdas Haus", "Alemán"),
        ("el perro\til cane\nel gato\til gatto\nla casa\tla casa", "Italiano"),
        ("perro\tchien\ngato\tchat\ncasa\tmaison\nlibro\tlivre", "El de «chien»"),
    ],
)
def test_the_language_is_asked_by_its_name_with_no_header(typed, other):
    [doubt] = read(typed, learning=[]).doubts
    labels = [text.tr(each.option.label, **each.option.details) for each in doubt.outcomes]
    assert labels == ["Español", other]
    assert [each.first[0].word for each in doubt.outcomes] == typed.split("\n")[0].split("\t")


def test_either_of_two_like_columns_is_offered_for_the_words():
    [doubt] = read("gato;perro\nvaca;caballo").doubts
    assert [each.option.value for each in doubt.outcomes] == ["0", "1", "all"]


def test_lists_side_by_side_keep_their_pairs_in_either_language():
    typed = "Español;Inglés;Español;Inglés\nsol;sun;mar;sea\npez;fish;pan;bread"
    assert brief(read(typed, {"language": "en"})) == "sun=sol/fish=pez/sea=mar/bread=pan"


def test_a_merged_topic_is_that_of_every_row_beside_it():
    rows = [("Tema", "Palabra"), ("Cielo", "sol"), (None, "luna"), ("Mar", "ola"), (None, "pez")]
    assert topics(read(xlsx(Hoja1=rows))) == ["Cielo", "Cielo", "Mar", "Mar"]


def test_a_line_over_a_table_is_its_topic():
    table = "<p>{}</p><table><tr><td>{}<td>{}<tr><td>{}<td>{}</table>"
    page = table.format("Arriba", "sol", "sun", "luna", "moon")
    page += table.format("Abajo", "ola", "wave", "pez", "fish")
    reading = read("<html>" + page)
    assert (topics(reading), reading.doubts) == (["Arriba", "Arriba", "Abajo", "Abajo"], ())


def test_an_unknown_header_is_asked_about_and_comes_first():
    reading = read("Dictado;Ayudita\nvaca;Da leche\nburro;Rebuzna\nhuevo;Lo pone la gallina")
    assert (reading.entries[0].word, doubted(reading)) == ("vaca", ["first_row"])


def test_a_letter_is_no_list():
    body = (
        "El viernes iremos al museo. Hay que traer almuerzo, agua, una gorra y muchas ganas de ver."
    )
    assert doubted(read(f"Estimadas familias:\n\n{body}\n\nUn saludo,\nLa tutora")) == ["prose"]


def test_letters_that_two_encodings_spell_differently_are_asked_about():
    data = "Toño\r\nAna\r\nSofía\r\nInés\r\nIván".encode("cp1252")
    [doubt] = read(data).doubts
    answers = {each.first[0].word: each.option.value for each in doubt.outcomes}
    answered = read(data, {doubt.name: answers["Toño"]})
    assert (brief(answered), answered.doubts) == ("Toño/Ana/Sofía/Inés/Iván", ())


def test_rows_left_out_of_several_sheets_name_their_sheet():
    header = ("Palabra", "Pista")
    reading = read(xlsx(Uno=[header, *PAIRS], Dos=[header, ("sol", "sun"), PAIRS[0]]))
    assert {row.sheet for row in reading.headings} == {"Uno", "Dos"}
    assert listed(reading.skipped) == [(3, "repeated_in")]
    assert (reading.skipped[0].sheet, reading.skipped[0].why.details["name"]) == ("Dos", "Uno")


WITH_HINTS = "gato: cat\nperro: dog\ncasa: house\nmesa: table\nsilla: chair\nluna: moon\n"


def test_notes_whose_hints_come_and_go_are_doubted():
    bare = "Buenos días a todos. Good morning\nno está nada mal not bad\nhasta luego see you later"
    assert doubted(read(WITH_HINTS + bare))


def test_a_plain_list_may_have_hints_for_only_some_words():
    assert not doubted(read(WITH_HINTS + "camaleón\nestrella de mar\njirafa"))


@pytest.mark.parametrize("more", ["", "Mrs. Ortega - Period 3\n", "Mrs. Ortega - Spanish 2\n\n"])
def test_lines_that_name_the_class_are_titles(more):
    reading = read(f"Spanish 2 - Chapter 4B\n{more}{lines(' - ')}", learning=[])
    assert (brief(reading), reading.title) == (FAMILY, "Spanish 2 - Chapter 4B")
    assert doubted(reading) == ["language"]


CLUES = "Con la A: Hace miel. ABEJA\nCon la B: Es enorme. BALLENA\nContiene la Ñ: Teje. ARAÑA"


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("1. el ojo\t3. la mano\n2. la boca\t4. el pie", "el ojo/la mano/la boca/el pie"),
        (
            CLUES,
            "ABEJA=Con la A: Hace miel./BALLENA=Con la B: Es enorme./ARAÑA=Contiene la Ñ: Teje.",
        ),
        *(
            (
                f"Yo {gap} español. (hablo)\nTú {gap} en Madrid. (vives)",
                f"hablo=Yo {gap} español./vives=Tú {gap} en Madrid.",
            )
            for gap in ("___", "______")
        ),
        ("[o ano]\n[o dia]\n[a vez]", "o ano/o dia/a vez"),
        ("1 - sol\n2 - mar\n3 - luz", "sol/mar/luz"),
        ("pensar e>ie\npoder o>ue\npedir e>i", "pensar e>ie/poder o>ue/pedir e>i"),
        ("pedir e:i - to ask\nquerer e→ie - to want", "pedir e:i=to ask/querer e→ie=to want"),
        ("[faro, nube, ñandú, oso polar]", "faro/nube/ñandú/oso polar"),
        (
            "#html:true\n先週\tせんしゅう<br>la semaine\n無料\tむりょう<br>gratuit",
            "la semaine (せんしゅう)=先週/gratuit (むりょう)=無料",
        ),
    ],
)
def test_an_exercise_gives_its_words(typed, expected):
    reading = read(typed)
    assert (brief(reading), reading.doubts) == (expected, ())


def test_a_letter_in_place_of_each_word_is_a_doubt():
    assert doubted(read(CLUES.title())) == ["not_words"]


@pytest.mark.parametrize("typed", ["10 - diez\n20 - veinte", "1 - uno\n2 - dos\n3 - tres"])
def test_numbers_that_are_taught_are_offered_as_hints(typed):
    (doubt,) = read(typed).doubts
    chosen = read(typed, {doubt.name: doubt.outcomes[1].option.value})
    assert [f"{hint} - {word}" for word, hint in chosen.entries] == typed.split("\n")


def test_a_list_that_is_there_twice_keeps_its_columns():
    once = "faro,Torre con luz,mar,\nnube,Flota en el cielo,mar,\nola,Rompe en la playa,mar,ojo\n"
    assert [word for word, _ in read(once * 2).entries] == ["faro", "nube", "ola"]


def test_two_columns_of_a_page_that_are_paired_across_are_a_doubt():
    page = """Over the moon      Under the weather
Very happy about something that has happened.      Feeling a little ill for a day or two.
Hit the books      Call it a day
To start to study with great effort.      To stop working until the next morning."""
    assert "across" in doubted(read(page))
