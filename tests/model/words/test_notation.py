"""What teachers write around a word."""

from random import Random

import pytest

from gamehub.model.refusals import Illegal
from gamehub.model.words import builtin
from gamehub.model.words.alphabets import can_be_played
from gamehub.model.words.characters import tidy
from gamehub.model.words.entry import Entry, Puzzle
from gamehub.model.words.letters import (
    checked_accepted,
    checked_aside,
    checked_secret,
    entry_key,
)
from gamehub.model.words.notation import Notation, checked_entry, implied
from gamehub.model.words.notation.gaps import spells

# As typed; as shown, with the secret in «»; and the answers that are not on show.
READINGS = """
la mascota | la «mascota» |
La mascota | La «mascota» |
LA MASCOTA | LA «MASCOTA» |
El fin de semana | El «fin de semana» |
los Estados Unidos | los «Estados Unidos» |
(el) agua | el «agua» |
mano, la | la «mano» |
el (teléfono) móvil | el (teléfono) «móvil» | el móvil; teléfono móvil
acostarse o>ue | «acostarse» (o>ue) | acostarse o>ue
pensar, e -> ie | «pensar» (e -> ie) | pensar, e -> ie
pedir e→i | «pedir» (e→i) | pedir e→i
poder (o:ue) | «poder» (o:ue) |
el/la estudiante | el/la «estudiante» | el estudiante; la estudiante
el (la) profesor(a) | el/la «profesor» | el profesor; profesora; la profesora
un(a) amigo(a) | un/a «amigo» | un amigo; amiga; una amiga
el abuelo / la abuela | el «abuelo» | abuela; la abuela
el abuelo/a | el «abuelo» | abuela; la abuela
el niño, la niña | el «niño» | niña; la niña
el coche/carro | el «coche» | carro; el carro
alto/a | «alto» | alta
alto (a) | «alto» | alta
simpático, -a | «simpático» | simpática
bonito, ta | «bonito» | bonita
alemán/ana | «alemán» | alemana
inglés(a) | «inglés» | inglesa
actor, -triz | «actor» | actriz
lápiz (-ces) | «lápiz» | lápices
nosotros/as | «nosotros» | nosotras
¿cuánto, -a, -os? | «¿cuánto?» | ¿cuánta?; ¿cuántos?
estar cansado/a de | «estar cansado de» | estar cansada de
(des)organizado | «organizado» | desorganizado
lavar(se) | «lavar» | lavarse
ganar / obtener | «ganar» | obtener
coche, carro | «coche» | carro
buenos días/buenas tardes | «buenos días» | buenas tardes
montar en bici/hacer ciclismo | «montar en bici» | hacer ciclismo
hace frío/calor | «hace frío» | hace calor
tener frío/calor | «tener frío» | tener calor
tener frío / calor | «tener frío» | tener calor
turn on/off | «turn on» | turn off
to get on / off the bus | to «get on the bus» | get off the bus; to get off the bus
encender/apagar la luz | «encender la luz» | apagar la luz
encender / apagar la luz | «encender la luz» | apagar la luz
pasear/dar un paseo | «pasear» | dar un paseo
extrañar/echar de menos | «extrañar» | echar de menos
echar de menos/extrañar | «echar de menos» | extrañar
look for/search | «look for» | search
el fin de semana/finde | el «fin de semana» | finde; el finde
el actor/actriz | el «actor» | actriz; la actriz
el lápiz, -ces | el «lápiz» | lápices; los lápices
hace buen / mal tiempo | «hace buen tiempo» | hace mal tiempo
tener (ie) | «tener» (ie) |
poder(ue) | «poder» (ue) | poder(ue)
asistir (a) | «asistir» (a) |
conducir (-zco) | «conducir» (-zco) |
mano (f.) | «mano» (f.) |
mano f. | «mano» f. |
(yo) tengo | (yo) «tengo» |
ir a + infinitivo | «ir a» + infinitivo |
oír (irr.) algo / a alguien | «oír» (irr.) algo / a alguien |
Me llamo... | «Me llamo» … |
tener (tengo) | «tener» | tener (tengo)
sol (hace sol) | «sol» | sol (hace sol)
to run | to «run» |
(to) eat | to «eat» |
a cat | a «cat» |
to look after sb. | to «look after» sb. |
he/she/it is | «he is» | she is; it is
colo(u)r | «color» | colour
go, went, gone | «go» | went; gone
le chat | le «chat» |
l'école | l' «école» |
heureux, -euse | «heureux» | heureuse
heureux/euse | «heureux» | heureuse
sportif/ve | «sportif» | sportive
blanc/he | «blanc» | blanche
gentil(le) | «gentil» | gentille
un acteur/trice | un «acteur» | actrice; une actrice
das Haus, ¨-er | das «Haus» | Häuser; die Häuser
der Apfel, Äpfel | der «Apfel» | Äpfel; die Äpfel
die Mutter, Mütter | die «Mutter» | Mütter; die Mütter
der Hund, -e | der «Hund» | Hunde; die Hunde
der Hund, die Hunde | der «Hund» | Hunde; die Hunde
die Tür (-en) | die «Tür» | Türen; die Türen
der Lehrer, - | der «Lehrer» | die Lehrer
der Schüler/in | der «Schüler» | Schülerin; die Schülerin
fahren, fährt, ist gefahren | «fahren» | fährt; ist gefahren
auf/stehen | «aufstehen» |
Lehrer*in | «Lehrer» | Lehrerin
étudiant·e | «étudiant» | étudiante
un boulanger/ère | un «boulanger» | boulangère; une boulangère
il fait beau/mauvais | «il fait beau» | il fait mauvais
amig@s | «amigos» | amigas
llevarse bien/mal con | «llevarse bien con» | llevarse mal con
buy - bought - bought | «buy» | bought
city, -ies | «city» | cities
actor/-ress | «actor» | actress
il libro, -i | il «libro» | libri; i libri
stanco/a/hi/he | «stanco» | stanca; stanchi; stanche
Tisch, der, -e | der «Tisch» | Tische; die Tische
Hunger/Durst haben | «Hunger haben» | Durst haben
marrón/ones | «marrón» | marrones
grandson/daughter | «grandson» | granddaughter
Die Katze | Die «Katze» |
gli zaini | gli «zaini» |
o gato | o «gato» |
"""
WHOLE = """
El Salvador | LOS ÁNGELES | La Paz | El que ríe último, ríe mejor | El tiempo es oro | a veces
lo siento | le gusta | una vez al día | no, gracias | Hola, ¿qué tal? | km/h | AC/DC | 7 (siete)
ojo por ojo, diente por diente | To be or not to be | An apple a day keeps the doctor away | la la
as soon as | a lot of | die hard | I am | la
"""


def puzzle(word, *others, **how):
    return Notation([word, *others], **how).puzzle(Entry(word))


@pytest.mark.parametrize("line", READINGS.strip().splitlines())
def test_notation_is_read(line):
    typed, shown, others = map(str.strip, line.split("|"))
    read = puzzle(typed)
    assert f"{read.before} «{read.secret}» {read.after}".strip() == shown
    assert "; ".join(answer for answer in read.accept if answer not in implied(read)) == others


def test_names_sayings_and_set_phrases_stay_whole():
    listed = [word.strip() for word in WHOLE.strip().replace("\n", "|").split("|")]
    read = {word: puzzle(word, "el perro", "los gatos") for word in listed}
    assert read == {word: Puzzle(word) for word in listed}


def test_a_word_is_an_article_only_in_its_own_language():
    assert puzzle("a casa", "o livro", "o pão").before == "a"
    assert puzzle("a casa", "comer", "el libro") == Puzzle("a casa")
    assert puzzle("lo zaino", "il gatto").before == "lo"


@pytest.mark.parametrize("others", [(), ("el perro", "los gatos", "el año"), ("to run", "the sun")])
def test_an_entry_that_shows_its_language_has_its_article_in_any_list(others):
    for word in ("die Straße", "die Katze", "les devoirs", "le chien", "du pain", "a cat", "o pão"):
        assert puzzle(word, *others).before == word.split()[0]
    for word in ("le duele", "les encanta", "a veces", "lo siento"):
        assert puzzle(word, "el sol", "los días", *others[:1]) == Puzzle(word)


def test_an_article_of_several_languages_agrees_as_in_that_of_the_list():
    assert "les fleurs" in puzzle("la fleur(s)", "le chien").accept
    assert "las flores" in puzzle("la flor(es)", "el perro").accept


def test_a_list_can_have_its_articles_guessed_too():
    guessed = puzzle("el/la profesor(a) (de mates)", articles_guessed=True)
    assert guessed[:3] == ("el profesor", "", "(de mates)")
    assert "la profesora" in guessed.accept and "profesor" not in guessed.accept


@pytest.mark.parametrize(
    ("entry", "clues"),
    [
        (Entry("el sol", "El Sol y otros soles", "El sol"), ("El ___ y otros ___es", "El ___")),
        (Entry("sol", "Un girasol, solo", "Cielo"), ("Un girasol, solo", "Cielo")),
        (Entry("alto/a", "Mi hermana es alta."), ("Mi hermana es ___.", "")),
        (Entry("la mascota", "Tengo una MASCOTA", "Mascotas"), ("Tengo una ___", "___s")),
        (Entry("por favor", "Se pide «por favor»", "Por favor"), ("Se pide «___»", "")),
        (Entry("lames", "En la mesa"), ("En la mesa", "")),
    ],
)
def test_a_hint_or_topic_has_a_gap_for_its_own_word(entry, clues):
    assert Notation().clues(entry) == clues


def test_a_correction_is_played_as_given_unless_it_shows_the_answer():
    entry = checked_entry(Entry("la paz", correction=Puzzle(" paz ", "la", "", ("calma",))))
    assert Notation().puzzle(entry) == Puzzle("paz", "la", "", ("calma", "la paz"))
    with pytest.raises(Illegal, match="aside_gives_away"):
        checked_entry(Entry("la paz", correction=Puzzle("paz", "", "(calma)", ("calma",))))


def test_whatever_is_typed_can_be_played_and_shows_no_answer():
    chance = Random(22)
    pieces = [
        *"()[]/,;-+|.…'? ",
        *"  //()",
        " / ",
        ", -",
        "el ",
        "la ",
        "to ",
        "l'",
        "a",
        "as",
        "f",
    ]
    pieces += ["der Hund", "¨", "@", "·", " - ", "tener ", "on", "de la "]
    pieces += ["algo", "猫", "ß", "İ", "7", *(w.word for w in builtin.topic_words("es")[:9])]
    for _ in range(4000):
        word = tidy("".join(chance.choices(pieces, k=chance.randint(1, 14)))[:80])
        if can_be_played(word):
            secret, before, after, accept = puzzle(word, articles_guessed=chance.random() < 0.2)
            assert (checked_secret(secret), checked_accepted(accept)) == (secret, accept), word
            for aside in (before, after):
                assert checked_aside(aside) == aside and not spells(aside, [secret]), word
            assert entry_key(secret) not in map(entry_key, accept), word
