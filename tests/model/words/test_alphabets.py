import pytest

from gamehub.model.ahorcado.moves import Letter, Secret, Solve
from gamehub.model.words.alphabets import ALPHABETS, Script, for_list, for_secret, script_of
from gamehub.model.words.letters import PRINTED, checked_secret, entry_key, fold
from tests.model.playing import ahorcado, ask, refused

SAMPLES = {
    "es": "niño ratón pingüino casa",
    "latin": "cœur école garçon fenêtre",
    "de": "Straße Mädchen schön Tür",
    "sv": "sjö här båt idé",
    "da": "smørrebrød æble blå",
    "pl": "żółw książka dzień",
    "hr": "kuća čaj đak žaba",
    "cs": "řeka město dům čaj",
    "sk": "ľad kôň mäso",
    "hu": "tűz idő könyv ház",
    "ro": "țară pâine şcoală",
    "tr": "İstanbul ışık dağ göz",
    "et": "õun käsi öö süda",
    "lv": "māja ķirsis ūdens",
    "lt": "ąžuolas ėjo šuo vėjas",
    "is": "þorp maður köttur hús",
    "mt": "ħobż ċavetta ġurnata",
    "el": "θάλασσα ήλιος προϊόν",
    "bg": "ябълка къща вода",
    "ru": "ёжик чай подъезд язык",
    "uk": "їжак кіт ґанок сонце",
    "be": "воўк сям'я кніга рыба",
    "sr": "љубав ђак кућа",
    "mk": "ѕвезда куќа ѓавол",
    "cyrillic": "язык љубав кіт",
}


def playing(secret, alphabet=None, **options):
    move = Secret("Ana", secret, "", alphabet) if alphabet else Secret.typed("Ana", secret)
    return ahorcado(**options).apply(move)


@pytest.mark.parametrize("name", ALPHABETS)
def test_a_list_tells_its_alphabet(name):
    words = SAMPLES[name].split()
    assert for_list(words, script_of(words[0])).name == name
    assert for_list(map(str.upper, words), script_of(words[0])).name == name


@pytest.mark.parametrize("alphabet", ALPHABETS.values(), ids=ALPHABETS)
def test_every_alphabet_hides_every_letter_of_its_script(alphabet):
    assert len(set(alphabet.letters)) == len(alphabet.letters)
    assert set(alphabet.vowels) < set(alphabet.letters)
    assert [alphabet.asked(key) for key in alphabet.letters] == list(alphabet.letters)
    for other in ALPHABETS.values():
        if other.script is alphabet.script:
            for letter in filter(
                str.isalpha, other.letters + other.letters.lower() + other.written
            ):
                assert set(alphabet.letters) >= set(alphabet.keys_of(letter)) != set(), letter


def test_a_plain_list_follows_the_language_and_a_borrowed_word_does_not_count():
    assert for_list(["cat"], Script.LATIN, "en").name == "latin"
    assert for_list(["gato"], Script.LATIN, "es").name == "es"
    assert for_list(["casa"] * 99 + ["Malmö"], Script.LATIN).name == "es"


@pytest.mark.parametrize(
    "secrets", [("sol", "año", "smør", "łza", "Straße", "cœur"), ("мир", "їжак", "љубав", "ёж")]
)
def test_a_typed_secrets_keyboard_tells_only_its_script(secrets):
    assert len({for_secret(secret) for secret in secrets}) == 1


@pytest.mark.parametrize(
    ("secret", "alphabet", "letters", "board", "misses"),
    [
        ("smør", None, "", "____", ""),
        ("smør", None, "o", "__ø_", ""),
        ("smør", "da", "oø", "__ø_", "O"),
        ("Łódź", None, "ł", "Ł___", ""),
        ("Straße", None, "s", "S___ß_", ""),
        ("Straße", "de", "ß", "____ß_", ""),
        ("cœur", None, "e", "_œ__", ""),
        ("cœur", None, "oe", "_œ__", ""),
        ("piñata", "latin", "n", "__ñ___", ""),
        ("ήλιος", None, "ησ", "ή___ς", ""),
        ("чай", None, "и", "___", "И"),
        ("ёжик 2", "ru", "е", "ё___ 2", ""),
        ("за\u0301мок", None, "а", "_а\u0301___", ""),
        ("ılık iş", "tr", "i", "____ i_", ""),
    ],
)
def test_board(secret, alphabet, letters, board, misses):
    seen = ask(playing(secret, alphabet), letters).view().latest
    assert (seen.board, "".join(seen.misses)) == (board, misses)


@pytest.mark.parametrize(
    ("secret", "alphabet", "attempt", "right"),
    [
        ("cœur", None, "coeur", True),
        ("coeur", None, "CŒUR", True),
        ("Straße", "de", "strasse", True),
        ("smør", None, "smor", True),
        ("schön", "de", "schon", False),
        ("año", None, "ano", False),
        ("ήλιος", None, "ΗΛΙΟΣ", True),
        ("мой", None, "мои", False),
    ],
)
def test_attempts(secret, alphabet, attempt, right):
    seen = playing(secret, alphabet).apply(Solve("Beto", attempt)).view().latest
    assert (seen.solver == "Beto") == right


def test_the_last_cell_wins_whichever_key_uncovers_it():
    assert ask(playing("cœur"), "CURE").view().latest.solver == "Beto"


def test_each_alphabet_has_its_own_vowels_and_keys():
    state = playing("ήλιος", variant="no-vowels")
    assert state.apply(Letter("Beto", "ω")).view().latest.awaits_ruling
    assert state.view().to_json()["alphabet"]["vowels"] == "ΑΕΗΙΟΥΩ"
    with refused("not_a_letter"):
        state.apply(Letter("Beto", "a"))


def test_a_secret_with_no_alphabet_plays_by_the_printed_rules():
    state = ahorcado().apply(Secret("Ana", "smør łß cœur"))
    assert state.view().latest.board == "__ø_ łß _œ__"
    assert "alphabet" not in state.view().to_json()
    assert PRINTED.fold("Año ø мир").lower() == fold("Año ø мир")


def test_what_cannot_be_played_says_why():
    with refused("script_not_playable"):
        checked_secret("日本語")
    with refused("script_not_playable"):
        Secret.typed("Ana", "שלום")
    with refused("secret_not_in_alphabet"):
        playing("sol", "el")
    with refused("field_not_allowed"):
        ahorcado().read_move({"move": "secret", "text": "sol", "alphabet": "elvish"})


def test_entries_differ_by_an_accent_but_not_by_case_or_punctuation():
    assert len(set(map(entry_key, ["papa", "papá", "Masse", "Maße", "мой", "мои"]))) == 6
    assert entry_key("¿Qué tal?") == entry_key("QUE\u0301 TAL")
    assert entry_key("ΟΔΟΣ") == entry_key("οδος")
