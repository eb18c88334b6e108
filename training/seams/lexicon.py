"""The vocabulary, and the fixed facts about each word from which the encoder learns its embedding."""

from collections import Counter
from collections.abc import Iterable, Sequence

import numpy as np
from huggingface_hub import hf_hub_download
from safetensors import safe_open
from sklearn.decomposition import PCA
from tokenizers import Tokenizer

from styleseam.prose.tokens import own_voice, tokenize
from styleseam.voice.usage import Floats
from styleseam.voice.vocabulary import SPECIAL

PRETRAINED = {
    "openai-community/gpt2": "wte.weight",
    "sentence-transformers/all-MiniLM-L6-v2": "embeddings.word_embeddings.weight",
}
_COMPONENTS = 128


def count_holders(groups: Iterable[Iterable[str]]) -> Counter[str]:
    """For each word, the number of groups of paragraphs that use it."""
    return Counter(word for group in groups for word in set(tokenize(" ".join(map(own_voice, group)).lower())))


def choose_words(holders: Counter[str], size: int) -> list[str]:
    """The words that the most writers use, the commonest first. Numbers are left to their class."""
    words = (word for word, count in holders.most_common() if count > 2 and not any(map(str.isdigit, word)))
    return [*SPECIAL, *(word for word in words if word not in SPECIAL)][:size]


def word_facts(words: Sequence[str], counts: Sequence[Counter[str]], pretrained: bool = True) -> Floats:
    """A row for each word: its length, how common it is by each of the counts, and its pretrained embeddings."""
    plain = np.log1p([[len(word), *(count[word] for count in counts)] for word in words])
    plain = (plain - plain.mean(0)) / (plain.std(0) + 1e-6)
    embeddings = [_embeddings(words, *source) for source in PRETRAINED.items()] if pretrained else []
    facts: Floats = np.hstack([3 * plain, *embeddings]).astype(np.float32)
    facts[: len(SPECIAL)] = 0
    return facts


def _embeddings(words: Sequence[str], model: str, tensor: str) -> Floats:
    tokenizer = Tokenizer.from_file(hf_hub_download(model, "tokenizer.json"))
    tokenizer.padding = None
    encode = tokenizer.compile().encode
    with safe_open(hf_hub_download(model, "model.safetensors"), "np") as weights:
        table = weights.get_tensor(tensor)
    pieces = (encode(f" {word}", add_special_tokens=False).ids or [0] for word in words)
    vectors = np.array([table[ids].mean(0) for ids in pieces])
    components: Floats = PCA(min(_COMPONENTS, len(words)), random_state=0).fit_transform(vectors)
    components /= components.std()
    return components
