# Every name that the reports use, so that none rests on the built-in catalogue.
chips:
  - name: Zorb Z9 Max
    vendor: Acme
    nickname: Big Zorb
    aliases: [Z9M]
    url: https://example.org/z9
    backend: Zorbware
    variants:
      - {gpu_cores: [30], memory: [36], bandwidth: 3000}
      - {gpu_cores: [40], memory: [48, 64], bandwidth: 4000}
  - name: Quux 700
    vendor: Acme
    memory: [24]
    gpu_cores: [80]
    bandwidth: 9000
    kind: gpu
  - name: Plonk 5
    kind: cpu
models:
  - name: Fable-30B-A3B
    parameters: 30
    active_parameters: 3
  - name: Yarn 7B
    parameters: 7
runtimes:
  - name: Whirl
    aliases: [whirl-server]
  - name: llama.cpp
  - name: Ollama
quants:
  - name: ZQ4
    format: ZPAK
    bits_per_weight: 4.5
    bits_format: ZPAK
  - name: ZQ8
  - name: Q4_0
    format: GGUF
formats:
  - name: ZPAK
  - name: GGUF
backends:
  - name: Zorbware
  - name: CUDA
publishers:
  - name: acme-ai
