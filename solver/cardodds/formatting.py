"""Exact numbers as text.

Nothing here passes through a float or `str(int)`: probabilities underflow the
first, and counts pass the 4,300 digits at which the second refuses.
"""

from collections.abc import Iterable
from decimal import MAX_EMAX, MAX_PREC, MIN_EMIN, ROUND_HALF_EVEN, Context, Decimal
from fractions import Fraction
from itertools import zip_longest
from math import floor, log10

from cardodds import progress

Exact = int | Fraction

RARE = Fraction(1, 100)
"""A smaller chance reads better as "1 in N"."""
MILLION = 10**6
"""From here up, a headline rounds."""

_MOST_PLACES = 4
SUPERSCRIPT = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")
_PLAIN_EXPONENTS = range(-4, 15)
_LARGE_NUMBERS = {6: "million", 9: "billion", 12: "trillion"}
_PIECE_BYTES = 256
_PIECE_SCALE = Decimal(256**_PIECE_BYTES)
_UNLIMITED = Context(MAX_PREC, Emax=MAX_EMAX)


def exact(value: Exact) -> str:
    """The value as `p/q`, or as `p` if it is whole.

    >>> exact(Fraction(2, 6)), len(exact(10**5000))
    ('1/3', 5001)
    """
    numerator = "-" * (value < 0) + _digits(abs(value.numerator))
    return numerator if value.denominator == 1 else f"{numerator}/{_digits(value.denominator)}"


def _digits(number: int) -> str:
    # `Decimal(number)` takes quadratic time, but its multiplication is fast. So convert the
    # number in short pieces, and join them two by two.
    data = number.to_bytes(number.bit_length() // 8 + 1, "little")
    starts = range(0, len(data), _PIECE_BYTES)
    pieces = [Decimal(int.from_bytes(data[i : i + _PIECE_BYTES], "little")) for i in starts]
    scale = _PIECE_SCALE
    while len(pieces) > 1:
        progress.pulse()
        pairs = zip_longest(pieces[::2], pieces[1::2], fillvalue=0)
        pieces = [_UNLIMITED.fma(high, scale, low) for low, high in pairs]
        scale = _UNLIMITED.multiply(scale, scale)
    return f"{pieces[0]:f}"


def magnitude(value: Exact) -> float:
    """The base-10 logarithm of a positive value of any size."""
    return log10(value.numerator) - log10(value.denominator)


def rounded(value: Exact, digits: int) -> Decimal:
    """The value correctly rounded to `digits` significant digits.

    Trailing zeros stay only when the result is inexact.

    >>> str(rounded(Fraction(1, 2), 3)), str(rounded(Fraction(5001, 10000), 3))
    ('0.5', '0.500')
    """
    if not value:
        return Decimal(0)
    top, bottom = abs(value.numerator), value.denominator
    if max(top, bottom).bit_length() > 8 * _PIECE_BYTES:
        progress.pulse()
    shift = digits + 2 - floor(log10(top) - log10(bottom))
    leading, rest = divmod(top * 10 ** max(shift, 0), bottom * 10 ** max(-shift, 0))
    # A final 1 stands for everything that was cut off, so a near tie rounds the right way.
    unrounded = Decimal(f"{'-' if value < 0 else ''}{leading}{int(rest > 0)}e{-shift - 1}")
    context = Context(digits, ROUND_HALF_EVEN, MIN_EMIN, MAX_EMAX, clamp=0, traps=[])
    result = context.plus(unrounded)
    return context.normalize(result) if result == unrounded else result


def decimal(value: Exact, digits: int = 15) -> str:
    """The value as programs read it.

    >>> decimal(Fraction(1, 3), 4), decimal(Fraction(1, 3 * 10**400), 4)
    ('0.3333', '3.333e-401')
    """
    number = rounded(value, digits)
    return f"{number:f}" if number.adjusted() in _PLAIN_EXPONENTS else f"{number:e}"


def readable(value: Exact, digits: int = 6) -> str:
    """The value as people read it. A fraction below 10¹⁵ keeps at least one decimal place.

    >>> readable(Fraction(1596201717, 10)), readable(Fraction(-1, 3 * 10**400), 3)
    ('159,620,171.7', '−3.33 × 10⁻⁴⁰¹')
    """
    number = rounded(value, digits)
    if number.adjusted() in _PLAIN_EXPONENTS:
        text = f"{rounded(value, max(digits, number.adjusted() + 2)):,f}"
    else:
        mantissa, exponent = f"{number:e}".split("e")
        text = f"{mantissa} × 10{exponent.lstrip('+').translate(SUPERSCRIPT)}"
    return text.replace("-", "−")


def roughly(value: Exact | float, error: float) -> str:
    """An estimate, stopped at the digit where its error starts. It keeps its first digit.

    >>> roughly(234.68, 2.7), roughly(248.1, 17), roughly(14.757, 0.16), roughly(0.034, 0.2)
    ('235', '250', '14.8', '0.03')
    """
    if not value or not error:
        return readable(Fraction(value), 3).removesuffix(".0")
    places = -floor(log10(min(error, abs(float(value)))))
    return f"{float(round(Fraction(value), places)):,.{max(places, 0)}f}".replace("-", "−")


def headline(value: Exact) -> str:
    """A positive value to three digits, with a word for any millions.

    >>> [headline(value) for value in (17, Fraction(35, 8), 22620, 159620172, 1_200_000, 10**20)]
    ['17', '4.38', '22,600', '160 million', '1.2 million', '1 × 10²⁰']
    """
    number = rounded(value, 3)
    power = number.adjusted() // 3 * 3
    if power in _LARGE_NUMBERS:
        return f"{number.scaleb(-power).normalize():f} {_LARGE_NUMBERS[power]}"
    return f"{number:,f}" if number.adjusted() in _PLAIN_EXPONENTS else readable(value, 3)


def about_one_in(chance: Exact) -> str:
    """A chance as "1 in N" for a headline, in which millions are rounded.

    >>> about_one_in(Fraction(1, 159620172)), about_one_in(Fraction(1, 22620))
    ('about 1 in 160 million', '1 in 22,620')
    """
    if 0 < chance <= Fraction(1, MILLION):
        return f"about 1 in {headline(1 / Fraction(chance))}"
    return one_in(chance)


def one_in(chance: Exact) -> str:
    """A chance as "1 in N".

    >>> one_in(Fraction(2102, 10000)), one_in(0)
    ('1 in 4.76', 'never')
    """
    if chance in (0, 1):
        return "always" if chance else "never"
    wait = 1 / Fraction(chance)
    return f"1 in {readable(round(wait) if wait >= 1000 else wait, 3)}"


def percent(chance: Exact, places: int = 1) -> str:
    """A chance as a percentage that reads 0% or 100% only if it is.

    >>> percent(Fraction(2, 3)), percent(Fraction(1, 10**6)), percent(1)
    ('66.7%', 'under 0.1%', '100%')
    """
    if chance in (0, 1):
        return f"{100 * chance}%"
    scale = 10**places
    steps = round(chance * 100 * scale)
    shown = min(max(steps, 1), 100 * scale - 1)
    bound = "under " if steps < shown else "over " if steps > shown else ""
    return f"{bound}{shown / scale:.{places}f}%"


def often(chance: Exact, places: int = 2) -> str:
    """A chance as a player would say it.

    >>> often(Fraction(2, 3)), often(Fraction(1, 400)), often(0)
    ('66.67%', '1 in 400', '0%')
    """
    return one_in(chance) if 0 < chance < RARE else percent(chance, places)


def places_for(chances: Iterable[Exact]) -> int:
    """The fewest decimal places, within reason, at which unequal percentages read differently.

    >>> places_for([Fraction(4721, 10000), Fraction(4719, 10000), Fraction(56, 1000)])
    2
    """
    common = {chance for chance in chances if chance >= RARE}
    for places in range(1, _MOST_PLACES):
        if len({percent(chance, places) for chance in common}) == len(common):
            return places
    return _MOST_PLACES


def of_games(chance: Exact, places: int = 1) -> str:
    """A chance as a share of games.

    >>> [of_games(chance) for chance in (Fraction(2, 3), Fraction(1, 400), 0, 1)]
    ['66.7% of games', '1 in 400 games', 'no games', 'all games']
    """
    if chance in (0, 1):
        return "all games" if chance else "no games"
    return (
        f"{about_one_in(chance)} games" if chance < RARE else f"{percent(chance, places)} of games"
    )


def listed(words: Iterable[str], joint: str = "and") -> str:
    """Words as a list in a sentence.

    >>> listed("ABC"), listed("AB", "or"), listed("A")
    ('A, B and C', 'A or B', 'A')
    """
    *rest, last = words
    return f"{', '.join(rest)} {joint} {last}" if rest else last


def counted(count: Exact, noun: str, plural: str = "") -> str:
    """A count or an average with its noun.

    >>> counted(1, "pair"), counted(2000, "pair"), counted(Fraction(2, 3), "match", "matches")
    ('1 pair', '2,000 pairs', '0.6667 matches')
    """
    number = f"{round(count):,}" if 1000 <= count < 10**15 else readable(count, 4)
    return f"{number} {noun if count == 1 else plural or noun + 's'}"


def duration(minutes: Exact | float) -> str:
    """A time as a player would say it. It rests on a guessed pace, so a longer one is rounder.

    >>> [duration(minutes) for minutes in (0.53, 1, 12.4, 47, 119.7, 131)]
    ['30 seconds', '60 seconds', '12 minutes', '45 minutes', '2 hours', '2 hours 15 minutes']
    """
    if minutes < 1.5:
        seconds = max(round(60 * minutes), 1)
        return counted(seconds if seconds < 20 else 5 * round(seconds / 5), "second")
    step = 1 if minutes < 30 else 5 if minutes < 90 else 15 if minutes < 300 else 60
    hours, rest = divmod(whole := step * round(minutes / step), 60)
    if whole <= 90:
        return counted(whole, "minute")
    return counted(hours, "hour") + (f" {counted(rest, 'minute')}" if rest else "")


def time_span(quick: Exact | float, slow: Exact | float) -> str:
    """Two times, in minutes, as a range.

    >>> [time_span(*minutes) for minutes in ((7, 11), (0.5, 2), (2, 2.2))]
    ['7 to 11 minutes', '30 seconds to 2 minutes', 'about 2 minutes']
    """
    low, high = duration(quick), duration(slow)
    if low == high:
        return f"about {high}"
    number, unit = low.split(" ", 1)
    return f"{number if unit == high.split(' ', 1)[1] and ' ' not in unit else low} to {high}"
