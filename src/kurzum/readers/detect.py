"""Which format a text has, judged by its content."""


def text_format(text: str, suffix: str) -> str:
    return "json" if text.lstrip()[:1] == "{" else "text"
