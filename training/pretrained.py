"""The published models that training downloads from Hugging Face, each pinned to a commit."""

from typing import NamedTuple


class Pretrained(NamedTuple):
    name: str
    revision: str


DISTILROBERTA = Pretrained("distilbert/distilroberta-base", "fb53ab8802853c8e4fbdbcd0529f21fc6f459b2b")
GPT2 = Pretrained("openai-community/gpt2", "607a30d783dfa663caf39e06633721c8d4cfcd7e")
MINILM = Pretrained("sentence-transformers/all-MiniLM-L6-v2", "1110a243fdf4706b3f48f1d95db1a4f5529b4d41")
ALL = (DISTILROBERTA, GPT2, MINILM)
