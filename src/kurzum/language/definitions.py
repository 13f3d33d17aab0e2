"""The names of the term definitions, apart from numpy so that `--help` can list them."""

WORD_DEFINITIONS = ("wf", "stems")
DEFINITIONS = (*WORD_DEFINITIONS, "4gram-tok", "5gram-tok", "4gram-sent", "5gram-sent")


def gram_size(definition: str) -> int | None:
    return None if definition in WORD_DEFINITIONS else int(definition[0])
