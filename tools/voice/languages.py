"""All that differs from one language to the next."""

from collections.abc import Callable
from typing import NamedTuple

import sounds


class Language(NamedTuple):
    # The files in locales/ whose say- messages are recorded.
    files: list[str]
    voice: str
    phonemize: Callable[[str], str]
    # The phonemizer's guess, and how the table says it.
    corrections: dict[str, str]
    whisper: str
    # Splits a text into the units that the check compares.
    units: Callable[[str], list[str]]
    # Spellings that sound the same. Anything else that differs fails the clip.
    same_sound: dict[str, str]
    # A language whose clips are copied wherever the sounds are the same.
    borrows_from: str | None = None


ENGLISH = Language(
    files=["en/narrator.ftl", "en/announcements.ftl", "en/avalon-voice.ftl"],
    voice="bm_george",
    phonemize=sounds.espeak("en-gb"),
    corrections={
        "ˈəʊbɹɒn": "ˈəʊbəɹɒn",
        "kˈamɪlˌɒt": "kˈaməlˌɒt",
        "sˌɜː ": "sˈɜːɹ ",
        "ɡˈaweɪn": "ɡəwˈeɪn",
        "pˈaleɪmdz": "pˌaləmˈiːdiːz",
        "ˈaɪsəʊld": "ɪzˈəʊldə",
        "hˈɪtbəɹən": "hˈɪtbəɹɒn",
        "ʌntɹˈʌstwɜːði": "ˌʌntɹˈʌstwˌɜːði",
    },
    whisper="openai/whisper-base",
    units=sounds.words,
    same_sound={
        "1": "one",
        "2": "two",
        "too": "two",
        "to": "two",
        "3": "three",
        "4": "four",
        "5": "five",
        "6": "six",
        "knight": "night",
        "know": "no",
        "k": "kay",
        "vivian": "vivien",
        "kamalot": "camelot",
        "palamedis": "palamedes",
        "gwinnavir": "guinevere",
        "gwynavir": "guinevere",
        "gwynivia": "guinevere",
        "gwynnevia": "guinevere",
        "raith": "wraith",
        "hit baron": "hitberon",
        "gallah had": "galahad",
        "gallahad": "galahad",
        "lance a lot": "lancelot",
        # This accent sounds no final r.
        "is older": "isolde",
        "trouble maker": "troublemaker",
        "night's": "knights",
    },
)

SPANISH = Language(
    files=["es.ftl"],
    voice="em_alex",
    # With no pause before it, this voice swallows a line's first sound.
    phonemize=sounds.espeak("es-419", lead_in="… "),
    corrections={
        "kˌamelˈot": "kˈamelot",
        "lˌanselˈot": "lˈanselot",
        "moɾðɾˈed": "mˈoɾdɾed",
        "meɾlˈim": "meɾlˈin",
        "ˌitβeɾˈon": "xˌitbeɾˈon",
        "ɡˌalaˈað": "ɡalaˈad",
        "ɡˈawaɪn": "ɡawˈeɪn",
        # Kokoro learnt these sounds as one symbol each.
        "jj": "ʝ",
        "tʃ": "ʧ",
        "aɪ": "I",
        "aʊ": "W",
        "eɪ": "A",
    },
    whisper="openai/whisper-small",
    units=sounds.unaccented_words,
    same_sound={
        "1": "uno",
        "2": "dos",
        "3": "tres",
        "4": "cuatro",
        "5": "cinco",
        "6": "seis",
        "echicero": "hechicero",
        "enbaucador": "embaucador",
        "lanselot": "lancelot",
        "percibal": "percival",
        "galaad": "galahad",
        "galajad": "galahad",
        "gawen": "gawain",
        "levante en": "levanten",
        "jitberon": "hitberon",
        "hitveron": "hitberon",
        "hit veron": "hitberon",
        "kai": "kay",
    },
)

CHINESE = Language(
    files=["zh.ftl"],
    voice="zm_yunxi",
    phonemize=sounds.misaki,
    corrections={},
    whisper="openai/whisper-small",
    units=sounds.syllables,
    same_sound={},
)

PORTUGUESE = Language(
    files=["pt.ftl"],
    voice="pm_alex",
    phonemize=sounds.espeak("pt-br"),
    corrections={
        "aɾətˈur": "aɾtˈuɾ",
        "ɡˌawaˈin": "ɡawˈeɪn",
        "ɡˈɔwpj": "ɡˈɔwpi",
        "pˌalæmˈɛdʒys": "pˌalamˈɛdes",
        "pˌeɾəsivˈaʊ": "pˌeɾsivˈaʊ",
        "lˌɐ̃ŋselˈotʃ": "lˌɐ̃ŋselˈɔt",
        "kˌæmelˈotʃ": "kˌamelˈɔt",
        "ˌeskalibˈur": "ˌeskˈalibuɾ",
        "ɡˌinevˈeɾy": "ɡwˌinevˈɛɾy",
        "moɾədrˈed": "mˈɔɾdɾed",
        "meɾəlˈin": "mˈɛɾlin",
        "ˌobeɾˈoŋ": "ˌobeɾˈon",
        "ˌitbeɾˈoŋ": "hˌitbeɾˈon",
        # Kokoro learnt these sounds as one symbol each.
        "tʃ": "ʧ",
        "dʒ": "ʤ",
        "aɪ": "I",
        "aʊ": "W",
        "eɪ": "A",
        "oʊ": "O",
    },
    whisper="openai/whisper-small",
    units=sounds.unaccented_words,
    same_sound={
        "1": "um",
        "2": "dois",
        "3": "três",
        "4": "quatro",
        "5": "cinco",
        "6": "seis",
        "oleos": "olhos",
        "artur": "arthur",
        "lancelote": "lancelot",
        "camelote": "camelot",
        "k": "kay",
        "escalibur": "excalibur",
        "galaade": "galahad",
        "galaad": "galahad",
        "viviani": "viviane",
        "mau": "mal",
        "gwynevere": "guinevere",
        "o beron": "oberon",
        "em crenqueiro": "encrenqueiro",
        "assacino": "assassino",
        "vem se": "vence",
        "pictus": "pictos",
        "cai": "kay",
        "lance lote": "lancelot",
        "lance a lote": "lancelot",
        # This accent sounds no final r, and may say t as ch.
        "lancer lote": "lancelot",
        "lancer lot": "lancelot",
        "hitchberon": "hitberon",
        "sua daga": "sua adaga",
        "uma daga": "uma adaga",
    },
)

LANGUAGES = {
    "en": ENGLISH,
    "es": SPANISH,
    "pt": PORTUGUESE,
    "zh": CHINESE,
    "zh-Hant": CHINESE._replace(files=["zh-Hant.ftl"], borrows_from="zh"),
}
