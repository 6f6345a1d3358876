"""Text to MP3, with Kokoro."""

import hashlib
import subprocess
import tarfile
import tempfile
from pathlib import Path
from typing import TypeAlias

import numpy as np
import onnxruntime
from huggingface_hub import hf_hub_download
from kokoro_onnx.tokenizer import Tokenizer
from languages import Language
from numpy.typing import NDArray

Samples: TypeAlias = NDArray[np.float32]

MODEL = "onnx-community/Kokoro-82M-v1.0-ONNX"
VOICE_PACKAGE = "kokoro-js@1.2.1"
SPEED = 1.0
SAMPLE_RATE = 24_000
PEAK = 0.9
SILENCE = 0.01
MARGIN_SECONDS = 0.08
# Bit rates with their encoder options, the smallest first. A cutoff below 10 kHz loses the sound of s.
ENCODINGS = {"20k": "-abr 1 -ar 22050 -cutoff 10000", "32k": ""}


def sha256(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


class Speaker:
    def __init__(self, language: Language, threads: int) -> None:
        self._language = language
        model = Path(hf_hub_download(MODEL, "onnx/model.onnx"))
        voice = _voice_file(language.voice)
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads
        self._session = onnxruntime.InferenceSession(model, options)
        self._styles = np.frombuffer(voice, dtype="<f4").reshape(-1, 1, 256)
        self._tokenizer = Tokenizer()
        # A change to any of these remakes every clip.
        self.recipe: dict[str, str | float] = {
            "model": MODEL,
            "model_sha256": sha256(model.read_bytes()),
            "voice": language.voice,
            "voice_sha256": sha256(voice),
            "speed": SPEED,
            "peak": PEAK,
            "silence": SILENCE,
            "margin_seconds": MARGIN_SECONDS,
        }

    def phonemes(self, text: str) -> str:
        phonemes = self._language.phonemize(text)
        for guess, correct in self._language.corrections.items():
            phonemes = phonemes.replace(guess, correct)
        return phonemes

    def record(self, phonemes: str) -> Samples:
        tokens = self._tokenizer.tokenize(phonemes)
        inputs = {
            "input_ids": np.array([[0, *tokens, 0]], dtype=np.int64),
            "style": self._styles[len(tokens)],
            "speed": np.array([SPEED], dtype=np.float32),
        }
        samples = self._session.run(None, inputs)[0].ravel()
        return _trim(samples * (PEAK / np.abs(samples).max()))


def _voice_file(name: str) -> bytes:
    """Kokoro's makers publish the voices in their npm package."""
    with tempfile.TemporaryDirectory() as folder:
        command = ["npm", "pack", "--silent", "--prefer-offline", VOICE_PACKAGE]
        subprocess.run(command, cwd=folder, check=True, stdout=subprocess.DEVNULL)
        with tarfile.open(next(Path(folder).glob("*.tgz"))) as package:
            voice = package.extractfile(f"package/voices/{name}.bin")
            if voice is None:
                raise SystemExit(f"{VOICE_PACKAGE} has no voice called {name}")
            return voice.read()


def _trim(samples: Samples) -> Samples:
    """The app times the gaps between lines, so a clip keeps none of its own."""
    loud = np.flatnonzero(np.abs(samples) > SILENCE)
    margin = int(MARGIN_SECONDS * SAMPLE_RATE)
    return samples[max(loud[0] - margin, 0) : loud[-1] + margin]


def encode(samples: Samples, bit_rate: str) -> bytes:
    command = (
        f"ffmpeg -v error -f f32le -ar {SAMPLE_RATE} -ac 1 -i - "
        f"-b:a {bit_rate} {ENCODINGS[bit_rate]} -id3v2_version 0 -bitexact"
    )
    pcm = samples.astype("<f4").tobytes()
    # Only a file gets the header that gives the length of a variable-rate clip.
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "clip.mp3"
        subprocess.run([*command.split(), path], input=pcm, check=True)
        return path.read_bytes()
