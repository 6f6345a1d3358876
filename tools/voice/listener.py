"""MP3 to text, with Whisper, which is given no hint of what it should hear."""

import re
import subprocess
from pathlib import Path

import numpy as np
import torch
from huggingface_hub import hf_hub_download
from languages import LANGUAGES
from speaker import sha256
from transformers import WhisperForConditionalGeneration, WhisperProcessor

SAMPLE_RATE = 16_000


class Listener:
    def __init__(self, code: str, threads: int) -> None:
        torch.set_num_threads(threads)
        self._code, self._language = code.split("-")[0], LANGUAGES[code]
        model = self._language.whisper
        weights = Path(hf_hub_download(model, "model.safetensors"))
        self._processor = WhisperProcessor.from_pretrained(model)
        self._model = WhisperForConditionalGeneration.from_pretrained(model)
        self.recipe = {"model": model, "model_sha256": sha256(weights.read_bytes())}

    def transcribe(self, mp3: bytes) -> str:
        command = f"ffmpeg -v error -f mp3 -i - -ar {SAMPLE_RATE} -ac 1 -f f32le -"
        pcm = subprocess.run(
            command.split(), input=mp3, stdout=subprocess.PIPE, check=True
        )
        samples = np.frombuffer(pcm.stdout, dtype="<f4")
        heard = self._processor(samples, sampling_rate=SAMPLE_RATE, return_tensors="pt")
        tokens = self._model.generate(heard.input_features, language=self._code)
        return str(self._processor.decode(tokens[0], skip_special_tokens=True)).strip()

    def same_words(self, text: str, transcript: str) -> bool:
        return self._respell(text) == self._respell(transcript)

    def _respell(self, text: str) -> str:
        plain = " ".join(self._language.units(text))
        for spelling, usual in self._language.same_sound.items():
            units = " ".join(self._language.units(spelling))
            plain = re.sub(rf"\b{units}\b", usual, plain)
        return plain
