"""Derive the table of common words that language detection reads from wordfreq's lists.

Run from the checkout: python scripts/build_languages.py
"""

from pathlib import Path

import wordfreq

TARGET = Path(__file__).resolve().parents[1] / "src/kurzum/data/languages.txt"
HEADER = """\
# kurzum language table, version 1. Made by scripts/build_languages.py.
# Derived from wordfreq by Robyn Speer, and like its data under CC BY-SA 4.0.
# A line is a word, a tab, and language:weight pairs. A weight is ten times the word's Zipf frequency, less 30.
"""
# These are told by their script, and their lists hold much English.
BY_SCRIPT = {"bn", "el", "he", "ja", "ko", "ta", "zh"}
WORDS = 200
FIRST_CLASS_WORDS = {"de": 1500, "en": 1500}
FLOOR = 3.0


def main() -> None:
    languages = sorted(set(wordfreq.available_languages("small")) - BY_SCRIPT)
    lists = {code: wordfreq.get_frequency_dict(code, "small") for code in languages}
    words = {
        word
        for code in languages
        for word in wordfreq.top_n_list(code, FIRST_CLASS_WORDS.get(code, WORDS), "small")
        if not any(c.isdigit() or c in "'.°" for c in word)
    }
    lines = []
    for word in sorted(words):
        zipfs = {code: wordfreq.freq_to_zipf(lists[code][word]) for code in languages if word in lists[code]}
        weights = {code: round(10 * (zipf - FLOOR)) for code, zipf in zipfs.items()}
        best = max(weights.values())
        lines.append(f"{word}\t{' '.join(f'{c}:{w}' for c, w in weights.items() if w > max(0, best - 20))}\n")
    TARGET.write_text(HEADER + "".join(lines), encoding="utf-8")


if __name__ == "__main__":
    main()
