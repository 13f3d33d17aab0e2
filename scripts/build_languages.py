"""Derive the table of common words that language detection reads from wordfreq's lists.

After a notice, one row names the languages and one has the mean weight of a word in each one's running text.
Every other row has a word and one character per language, whose distance from "0" is the word's weight: ten
times its Zipf frequency above 3.

Run from the checkout: python scripts/build_languages.py
"""

from pathlib import Path

import wordfreq

TARGET = Path(__file__).resolve().parents[1] / "src/kurzum/data/languages.txt"
NOTICE = (
    "kurzum language table, version 1, made by scripts/build_languages.py. "
    "Derived from wordfreq by Robyn Speer, and like its data under CC BY-SA 4.0."
)
# These are told by their script.
BY_SCRIPT = {"bn", "el", "he", "ja", "ko", "ta", "zh"}
WORDS = 280
FIRST_CLASS_WORDS = {"de": 1500, "en": 1500}

# Frequent words of languages that wordfreq lacks. They make up the column "und".
STRANGERS = {
    "Afrikaans": "nie vir ek hulle jy sy baie gesê moet hierdie wees ook deur sal oor word",
    "Albanian": "të dhe në një për që është nga më së janë nuk",
    "Azerbaijani": "və ilə üçün də ildə olaraq görə isə edir",
    "Basque": "eta ez dira zen izan bere zuen baina dute ere dago hau ezin edo",
    "Belarusian": "ў і што гэта быў ён які для калі або яго таксама паміж",
    "Esperanto": "kaj estas estis ankaŭ kiu ĉi ĝi aŭ kun eblas kiel tiu ĉiuj",
    "Estonian": "ning või kui oma ka mis seda kes siis kuid välja ole saa pole aasta jaoks",
    "Galician": "unha non coa máis tamén polo pola xa foi súa moi cando dun dunha",
    "Irish": "agus ní bhí atá sé leis níl féidir chun ach faoi",
    "Gaelic": "tha chan airson gu bheil seo eil air",
    "Kazakh": "және үшін бұл мен емес бір деп болып бойынша",
    "Latin": "sunt quod quae atque enim autem esse etiam sed ut quam cum inter erat",
    "Luxembourgish": "ass vun fir mat net ech huet sinn gëtt déi op",
    "Maltese": "li għal minn huwa kien biex ukoll fuq tiegħu",
    "Marathi": "आहे आणि नाही आहेत मध्ये होते त्या करा किंवा आले",
    "Mongolian": "нь байна юм болон энэ бол байгаа",
    "Nepali": "छ र पनि गर्न छन् थियो भएको गरेको लागि छैन",
    "Somali": "iyo oo ayaa waxaa ah uu waa soo",
    "Swahili": "kwa katika wa kuwa cha hiyo kama lakini watu sana",
    "Welsh": "yn yr mae wedi ei gyda ddim roedd hwn gan neu methu",
}
STRANGER_WEIGHT = 40
# wordfreq keeps Serbian in Latin letters.
DIGRAPHS = {"lj": "љ", "nj": "њ", "dž": "џ"}
CYRILLIC = str.maketrans("abcčćdđefghijklmnoprsštuvzž", "абцчћдђефгхијклмнопрсштувзж")


def weight(frequency: float) -> int:
    return max(0, round(10 * (wordfreq.freq_to_zipf(frequency) - 3))) if frequency else 0


def in_cyrillic(word: str) -> str:
    for digraph, letter in DIGRAPHS.items():
        word = word.replace(digraph, letter)
    return word.translate(CYRILLIC)


def main() -> None:
    languages = sorted(set(wordfreq.available_languages("small")) - BY_SCRIPT)
    lists = {code: dict(wordfreq.get_frequency_dict(code, "small")) for code in languages}
    common = {
        code: wordfreq.top_n_list(code, FIRST_CLASS_WORDS.get(code, WORDS), "small") for code in languages
    }
    common["sh"] = common["sh"] + [in_cyrillic(word) for word in common["sh"]]
    words = {word for top in common.values() for word in top if not set(word) & set("0123456789'.°")}
    means = [
        sum(frequency * weight(frequency) for word, frequency in lists[code].items() if word in words)
        for code in languages
    ]
    lists["sh"] |= {in_cyrillic(word): frequency for word, frequency in lists["sh"].items()}
    strange = {word for line in STRANGERS.values() for word in line.split()}
    rows = [" ".join([*languages, "und"]), " ".join(f"{mean:.1f}" for mean in [*means, 1])]
    for word in sorted(words | strange):
        weights = [weight(lists[code].get(word, 0)) for code in languages]
        weights.append(STRANGER_WEIGHT * (word in strange))
        rows.append(f"{word} {''.join(chr(ord('0') + value) for value in weights)}")
    TARGET.write_text(NOTICE + "\n" + "\n".join(rows) + "\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
