"""Text to sounds: phonemes for the voice, and words or syllables for the check."""

import re
from collections.abc import Callable

from kokoro_onnx.tokenizer import Tokenizer
from misaki.zh import ZHG2P
from opencc import OpenCC
from pypinyin import lazy_pinyin

SIMPLIFY = OpenCC("tw2s")


def espeak(accent: str, lead_in: str = "") -> Callable[[str], str]:
    return lambda text: lead_in + Tokenizer().phonemize(text, accent)


def misaki(text: str) -> str:
    """Mandarin, in the notation that Kokoro was trained on."""
    phonemes: str = ZHG2P()(SIMPLIFY.convert(text))[0]
    return phonemes


def words(text: str) -> list[str]:
    return re.findall(r"\w+", text.lower())


def unaccented_words(text: str) -> list[str]:
    return words(text.lower().translate(str.maketrans("áéíóú", "aeiou")))


def syllables(text: str) -> list[str]:
    """Pinyin without tones. Whisper may write in traditional characters."""
    return words(" ".join(lazy_pinyin(SIMPLIFY.convert(text))))
