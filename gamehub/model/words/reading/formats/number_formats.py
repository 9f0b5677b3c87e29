"""What a spreadsheet shows for a value. Excel keeps only the value and the code of its format."""

import datetime
import re
from fractions import Fraction

_WORDS = {
    "es": (
        "FALSO VERDADERO",
        "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre",
        "lunes martes miércoles jueves viernes sábado domingo",
    ),
    "en": (
        "FALSE TRUE",
        "January February March April May June July August September October November December",
        "Monday Tuesday Wednesday Thursday Friday Saturday Sunday",
    ),
}
# Colours, regions and padding. What is left of `[$€-C0A]` is its currency.
_DIRECTIVE = re.compile(r"\[(?:\$([^\]-]*))?[^\]]*\]|[_*].")
_DATE_PART = re.compile(r'"[^"]*"|\\.|am/pm|y+|m+|d+|h+|s+', re.I)
_DIGITS = re.compile(r"[#0?][#0?,]*(?:\.([#0?]+))?")
_FRACTION = re.compile(r"([#0] +)?[?#]+/([?#]+|\d+)")
# The short date, which Excel shows in the order of the user's region.
_REGIONAL = {"es": "dd/mm/yyyy", "en": "m/d/yyyy"}
_REGIONAL_CODES = ("mm-dd-yy", "m/d/yy")


def as_shown(value: object, code: str, language: str) -> str:
    language = language if language in _WORDS else "en"
    code = _DIRECTIVE.sub(lambda found: found[1] or "", code.partition(";")[0])
    match value:
        case bool():
            return _WORDS[language][0].split()[value]
        case int() | float():
            return _number(value, code, language)
        case datetime.datetime():
            return _moment(
                value, _REGIONAL[language] if code in _REGIONAL_CODES else code, language
            )
        case datetime.time():
            return _moment(datetime.datetime.combine(datetime.date.min, value), code, language)
    return str(value)


def _literal(text: str) -> str:
    return text.replace('"', "").replace("\\", "")


def _number(value: float, code: str, language: str) -> str:
    if fraction := _FRACTION.search(_literal(code)):
        most = int(fraction[2]) if fraction[2].isdigit() else 10 ** len(fraction[2]) - 1
        whole = int(value) if fraction[1] else 0
        rest = Fraction(abs(value - whole) if whole else value).limit_denominator(most)
        return " ".join(str(part) for part in (whole, rest) if part) or "0"
    digits = _DIGITS.search(code)
    if not digits or "E+" in code:
        return f"{value:.15g}"
    decimals = len(digits[1] or "")
    width = digits[0].partition(".")[0].count("0") + decimals + bool(decimals)
    number = f"{value * (100 if '%' in code else 1):0{width}{',' * (',' in code)}.{decimals}f}"
    if language == "es":
        number = number.translate(str.maketrans(",.", ".,"))
    return _literal(code[: digits.start()] + number + code[digits.end() :])


def _moment(value: datetime.datetime, code: str, language: str) -> str:
    _, months, days = (words.split() for words in _WORDS[language])
    hour = (value.hour % 12 or 12) if "am/pm" in code.lower() else value.hour

    def shown(found: re.Match[str]) -> str:
        part = found[0].lower()
        if part == "am/pm":
            return "AM" if value.hour < 12 else "PM"
        if part[0] in '"\\':
            return _literal(found[0])
        if part[0] == "y":
            return str(value.year)[-2 if len(part) < 3 else 0 :]
        if len(part) > 2 and part[0] in "md":
            name = months[value.month - 1] if part[0] == "m" else days[value.weekday()]
            return name[:3] if len(part) == 3 else name
        in_time = ":" in code[max(0, found.start() - 1) : found.end() + 1]
        numbers = {"d": value.day, "h": hour, "s": value.second}
        return f"{numbers.get(part[0], value.minute if in_time else value.month):0{len(part)}}"

    return _DATE_PART.sub(shown, code)
