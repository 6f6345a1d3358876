"""Records the narrator's lines, and checks each clip by speech recognition."""

import argparse
import json
import os
import shutil
from pathlib import Path
from typing import NamedTuple, TypedDict

from fluent.syntax import ast, parse
from languages import LANGUAGES, Language
from listener import Listener
from speaker import Speaker, sha256

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]


class Line(NamedTuple):
    text: str
    bit_rate: str


class Clip(TypedDict):
    text: str
    phonemes: str
    bit_rate: str
    transcript: str
    passed: bool
    bytes: int
    sha256: str


def read_lines(language: Language) -> dict[str, Line]:
    lines = {}
    for file, bit_rate in language.files.items():
        path = ROOT / "locales" / file
        if not path.exists():
            raise SystemExit(f"{path} is missing: it holds the lines to record")
        for entry in parse(path.read_text(encoding="utf-8")).body:
            if isinstance(entry, ast.Junk):
                raise SystemExit(f"{file}: cannot read {entry.content!r}")
            if isinstance(entry, ast.Message) and entry.id.name.startswith("say-"):
                match entry.value.elements if entry.value else []:
                    case [ast.TextElement(value=text)]:
                        lines[entry.id.name] = Line(text, bit_rate)
                    case _:
                        raise SystemExit(f"{entry.id.name}: a clip must be plain text")
    return lines


def is_current(clip: Clip, line: Line, phonemes: str, path: Path) -> bool:
    return (
        Line(clip["text"], clip["bit_rate"]) == line
        and clip["phonemes"] == phonemes
        and path.exists()
        and sha256(path.read_bytes()) == clip["sha256"]
    )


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
    for name, line in lines.items():
        path, phonemes = folder / f"{name}.mp3", speaker.phonemes(line.text)
        current = name in kept and is_current(kept[name], line, phonemes, path)
        if not current:
            path.write_bytes(speaker.record(phonemes, line.bit_rate))
        mp3 = path.read_bytes()
        checked = current and same_ears
        transcript = kept[name]["transcript"] if checked else listener.transcribe(mp3)
        clips[name] = Clip(
            text=line.text,
            phonemes=phonemes,
            bit_rate=line.bit_rate,
            transcript=transcript,
            passed=listener.same_words(line.text, transcript),
            bytes=len(mp3),
            sha256=sha256(mp3),
        )
        if not checked:
            # An interrupted run goes on from here, with no old Whisper's transcripts.
            save(manifest, speaker, listener, (kept if same_ears else {}) | clips)
        print(f"{'kept' if current else 'made'} {name}: {transcript}", flush=True)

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
