"""Records the narrator's lines, and checks each clip by speech recognition."""

import argparse
import json
import os
import shutil
from pathlib import Path
from typing import TypedDict

from fluent.syntax import ast, parse
from languages import LANGUAGES, Language
from listener import Listener
from speaker import ENCODINGS, Speaker, encode, sha256

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]


class Clip(TypedDict):
    text: str
    phonemes: str
    bit_rate: str
    transcript: str
    passed: bool
    bytes: int
    sha256: str


def read_lines(language: Language) -> dict[str, str]:
    lines = {}
    for file in language.files:
        path = ROOT / "locales" / file
        if not path.exists():
            raise SystemExit(f"{path} is missing: it holds the lines to record")
        for entry in parse(path.read_text(encoding="utf-8")).body:
            if isinstance(entry, ast.Junk):
                raise SystemExit(f"{file}: cannot read {entry.content!r}")
            if isinstance(entry, ast.Message) and entry.id.name.startswith("say-"):
                match entry.value.elements if entry.value else []:
                    case [ast.TextElement(value=text)]:
                        lines[entry.id.name] = text
                    case _:
                        raise SystemExit(f"{entry.id.name}: a clip must be plain text")
    return lines


def is_current(clip: Clip, text: str, phonemes: str, path: Path) -> bool:
    return (
        clip["text"] == text
        and clip["phonemes"] == phonemes
        and path.exists()
        and sha256(path.read_bytes()) == clip["sha256"]
    )


def check(
    listener: Listener, text: str, phonemes: str, bit_rate: str, mp3: bytes
) -> Clip:
    transcript = listener.transcribe(mp3)
    return Clip(
        text=text,
        phonemes=phonemes,
        bit_rate=bit_rate,
        transcript=transcript,
        passed=listener.same_words(text, transcript),
        bytes=len(mp3),
        sha256=sha256(mp3),
    )


def record(speaker: Speaker, listener: Listener, text: str, path: Path) -> Clip:
    """Saves the line at the lowest bit rate at which it is heard right."""
    phonemes = speaker.phonemes(text)
    samples = speaker.record(phonemes)
    for bit_rate in ENCODINGS:
        path.write_bytes(encode(samples, bit_rate))
        clip = check(listener, text, phonemes, bit_rate, path.read_bytes())
        if clip["passed"]:
            break
    return clip


def borrow(lender: str | None, name: str, phonemes: str, path: Path) -> Clip | None:
    """Copies another language's clip of the same sounds, if it has one."""
    if lender is None:
        return None
    manifest = (HERE / f"manifest.{lender}.json").read_text(encoding="utf-8")
    clip: Clip | None = json.loads(manifest)["clips"].get(name)
    if clip is None or clip["phonemes"] != phonemes:
        return None
    shutil.copyfile(ROOT / "assets/audio" / lender / path.name, path)
    return clip


def save(
    manifest: Path, speaker: Speaker, listener: Listener, clips: dict[str, Clip]
) -> None:
    content = {"speaker": speaker.recipe, "listener": listener.recipe, "clips": clips}
    document = json.dumps(content, indent=2, ensure_ascii=False)
    draft = manifest.with_suffix(".tmp")
    draft.write_text(document + "\n", encoding="utf-8")
    draft.replace(manifest)


def make_clips(code: str, remake_all: bool, threads: int) -> dict[str, Clip]:
    folder, manifest = ROOT / "assets/audio" / code, HERE / f"manifest.{code}.json"
    lines = read_lines(LANGUAGES[code])
    speaker, listener = Speaker(LANGUAGES[code], threads), Listener(code, threads)
    old = json.loads(manifest.read_text(encoding="utf-8")) if manifest.exists() else {}
    same_voice = not remake_all and old.get("speaker") == speaker.recipe
    kept: dict[str, Clip] = old["clips"] if same_voice else {}
    same_ears = old.get("listener") == listener.recipe

    folder.mkdir(parents=True, exist_ok=True)
    clips: dict[str, Clip] = {}
    for name, text in lines.items():
        path, phonemes = folder / f"{name}.mp3", speaker.phonemes(text)
        current = name in kept and is_current(kept[name], text, phonemes, path)
        if lent := borrow(LANGUAGES[code].borrows_from, name, phonemes, path):
            clip = lent
            clip["text"] = text
            clip["passed"] = listener.same_words(text, clip["transcript"])
        elif not current:
            clip = record(speaker, listener, text, path)
        elif same_ears:
            clip = kept[name]
            clip["passed"] = listener.same_words(text, clip["transcript"])
        else:
            rate = kept[name]["bit_rate"]
            clip = check(listener, text, phonemes, rate, path.read_bytes())
        clips[name] = clip
        if not (current and same_ears):
            # An interrupted run goes on from here, with no old Whisper's transcripts.
            save(manifest, speaker, listener, (kept if same_ears else {}) | clips)
        print(
            f"{'kept' if current else 'made'} {name}: {clip['transcript']}", flush=True
        )

    for path in folder.glob("*.mp3"):
        if path.stem not in lines:
            path.unlink()
    save(manifest, speaker, listener, clips)
    return clips


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("language", nargs="?", default="en", choices=LANGUAGES)
    parser.add_argument("--all", action="store_true", help="remake unchanged clips too")
    parser.add_argument("--threads", type=int, default=os.cpu_count() or 1)
    arguments = parser.parse_args()
    for program in ("ffmpeg", "npm"):
        if shutil.which(program) is None:
            raise SystemExit(f"Install {program}: it is not on PATH.")

    clips = make_clips(arguments.language, arguments.all, arguments.threads)
    misheard = [
        f"{name} says {clip['text']!r} but was heard as {clip['transcript']!r}"
        for name, clip in clips.items()
        if not clip["passed"]
    ]
    size = sum(clip["bytes"] for clip in clips.values())
    print(f"{len(clips) - len(misheard)} of {len(clips)} clips passed; {size} bytes")
    if misheard:
        raise SystemExit("\n".join(misheard))


if __name__ == "__main__":
    main()
