"""MP3 to text, with Whisper, which is given no hint of what it should hear."""

import re
import subprocess
from pathlib import Path

import numpy as np
import torch
from huggingface_hub import hf_hub_download
from speaker import sha256
from transformers import WhisperForConditionalGeneration, WhisperProcessor

MODEL = "openai/whisper-base"
SAMPLE_RATE = 16_000

# Spellings that sound the same. Anything else that differs fails the clip.
SAME_SOUND = {
    "1": "one",
    "2": "two",
    "too": "two",
    "to": "two",
    "3": "three",
    "4": "four",
    "5": "five",
    "knight": "night",
    "k": "kay",
    "vivian": "vivien",
    "kamalot": "camelot",
    "palamedis": "palamedes",
    "gwinnavir": "guinevere",
    "gallah had": "galahad",
    "lance a lot": "lancelot",
    "trouble maker": "troublemaker",
    "night's": "knights",
}


def same_words(text: str, transcript: str) -> bool:
    return _words(text) == _words(transcript)


def _words(text: str) -> list[str]:
    spellings = "|".join(map(re.escape, SAME_SOUND))
    plain = re.sub(rf"\b({spellings})\b", lambda m: SAME_SOUND[m[0]], text.lower())
    return re.findall(r"\w+", plain)


class Listener:
    def __init__(self, threads: int) -> None:
        torch.set_num_threads(threads)
        weights = Path(hf_hub_download(MODEL, "model.safetensors"))
        self._processor = WhisperProcessor.from_pretrained(MODEL)
        self._model = WhisperForConditionalGeneration.from_pretrained(MODEL)
        self.recipe = {"model": MODEL, "model_sha256": sha256(weights.read_bytes())}

    def transcribe(self, mp3: bytes) -> str:
        command = f"ffmpeg -v error -f mp3 -i - -ar {SAMPLE_RATE} -ac 1 -f f32le -"
        pcm = subprocess.run(
            command.split(), input=mp3, stdout=subprocess.PIPE, check=True
        )
        samples = np.frombuffer(pcm.stdout, dtype="<f4")
        heard = self._processor(samples, sampling_rate=SAMPLE_RATE, return_tensors="pt")
        tokens = self._model.generate(heard.input_features, language="en")
        return str(self._processor.decode(tokens[0], skip_special_tokens=True)).strip()
