"""Made-up reports for timing. A seed fixes them: changing the order of the draws changes every corpus."""

import datetime
import itertools
import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TypeVar

T = TypeVar("T")

CHIPS = (
    [f"Apple M{gen}{tier}" for gen in range(1, 6) for tier in ("", " Pro", " Max", " Ultra")]
    + [f"RTX {gen}0{tier}0{plus}" for gen in range(2, 6) for tier in range(5, 10) for plus in ("", " Ti", " Super")]
    + [f"Radeon RX {gen}{tier}00{plus}" for gen in (6, 7, 9) for tier in range(5, 10) for plus in ("", " XT")]
    + [f"Ryzen {kind} {gen}{tier}00X" for kind, tier in ((5, 6), (7, 7), (7, 8), (9, 9)) for gen in (3, 5, 7, 8, 9)]
    + [f"Core i{kind}-{gen}{tier}00K" for kind, tier in ((3, 1), (5, 6), (7, 7), (9, 9)) for gen in range(10, 15)]
)
MODELS = [
    (f"{family} {version} {size}B", size)
    for family in "Llama Qwen Gemma Mistral Phi DeepSeek Granite Falcon Yi OLMo".split()
    for version in (1, 2, 3, 4)
    for size in (1, 3, 4, 7, 8, 12, 14, 27, 32, 70)
]
RUNTIMES = """llama-cpp Ollama MLX vLLM LM-Studio ExLlamaV2 SGLang TensorRT-LLM KoboldCpp llamafile MLC candle
mistral-rs OpenVINO TGI""".split()
QUANTS = "Q4_K_M Q4_0 Q5_K_M Q6_K Q8_0 F16 IQ4_XS".split()
WORDS = """the a of and to with on in after before run model memory bandwidth context tokens prompt cache layers offload
driver kernel thermal fan power limit batch size threads speed stable drops improves measured repeated warm cold
quantized weights attention machine laptop desktop build flags default slower faster about roughly percent three
times average""".split()
DEPTHS = (0, 2048, 4096, 8192, 16384, 32768)


@dataclass(frozen=True)
class Report:
    """One report, as lines of YAML that each generator arranges in its own way."""

    name: str
    chip: str
    date: datetime.date
    head: list[str]
    terms: list[str]
    fields: list[str]
    prose: str


def long_tailed(rng: random.Random, items: Sequence[T], count: int) -> list[T]:
    """Draws with Zipf weights, as a few chips and models get most reports."""
    weights = itertools.accumulate(1 / rank for rank in range(1, len(items) + 1))
    return rng.choices(items, cum_weights=list(weights), k=count)


def sentence(rng: random.Random) -> str:
    words = rng.choices(WORDS, k=rng.randint(6, 16))
    words[2] = rng.choices((words[2], f"**{words[2]}**", f"`--{words[2]}`"), (8, 1, 1))[0]
    return " ".join(words).capitalize() + "."


def prose(rng: random.Random, number: int) -> str:
    blocks = ["## Setup", f"{sentence(rng)} {sentence(rng)}"]
    if rng.random() < 0.3:
        blocks.append("```sh\nllama-bench -m model.gguf -ngl 99 -p 512 -n 128\n```")
    if rng.random() < 0.2:
        blocks.append(
            "| threads | speed |\n|---|---:|\n"
            + "\n".join(f"| {n} | {rng.uniform(5, 90):.1f} |" for n in (2, 4, 8, 16))
        )
    if rng.random() < 0.3:
        blocks.append(f"Raw logs are at https://example.org/logs/{number} for reference.")
    text, length = "\n\n".join([*blocks, "## Notes", sentence(rng)]), rng.randint(600, 2400)
    while len(text) < length:
        text += rng.choices(("\n\n", " "), (1, 3))[0] + sentence(rng)
    return text + "\n"


def runs(rng: random.Random, size: int) -> list[str]:
    generation = rng.uniform(10, 40) / size
    lines = ["runs:"]
    for step, depth in enumerate(DEPTHS[: rng.randint(1, 6)]):
        lines += [
            f"  - generation: {generation * 0.9**step:.2f}",
            f"    prefill: {generation * rng.uniform(8, 30):.1f}",
            f"    depth: {depth}",
        ]
    return lines


def reports(count: int, seed: int) -> Iterator[Report]:
    rng = random.Random(seed)
    chips = long_tailed(rng, rng.sample(CHIPS, len(CHIPS)), count)
    models = long_tailed(rng, rng.sample(MODELS, len(MODELS)), count)
    runtimes = long_tailed(rng, RUNTIMES, count)
    authors = long_tailed(rng, range(count // 5 + 1), count)
    for number, (chip, (model, size), runtime, author) in enumerate(zip(chips, models, runtimes, authors, strict=True)):
        quant, date = rng.choice(QUANTS), datetime.date(2024, 1, 1) + datetime.timedelta(rng.randrange(900))
        setup = [f"chip: {chip}", f"model: {model}", f"runtime: {runtime}", f"quant: {quant}", f"author: user{author}"]
        yield Report(
            name=f"r{number:06d}",
            chip=chip,
            date=date,
            head=[f"title: {model} {quant} on {chip} with {runtime}", f"date: {date}"],
            terms=[f"chips: [{chip}]", f"models: [{model}]", f"runtimes: [{runtime}]"],
            fields=setup + runs(rng, size),
            prose=prose(rng, number),
        )
