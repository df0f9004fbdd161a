# `format` is given only where a quant exists in no other. Comments give each entry's sources.
# Bits per weight: for K-quants, I-quants and Q8_0, whole-file averages of Llama 3.1 8B; for the
# other block types, block bytes over block size; for MLX, groups of 64 with a 16-bit scale and
# bias. Mixes that vary by model have no figure.
quants:
  - name: IQ1_S
    format: GGUF
    bits_per_weight: 2.0042
    aliases: [IQ1_S - 1.5625 bpw]
    # https://github.com/ggml-org/llama.cpp/blob/f5e6915c2/tools/quantize/README.md
    # https://github.com/ggml-org/llama.cpp/blob/f5e6915c2/src/llama-model-loader.cpp
  - name: IQ1_M
    format: GGUF
    bits_per_weight: 2.1460
    aliases: [IQ1_M - 1.75 bpw]
    # https://github.com/ggml-org/llama.cpp/blob/f5e6915c2/tools/quantize/README.md
    # https://github.com/ggml-org/llama.cpp/blob/f5e6915c2/src/llama-model-loader.cpp
  - name: IQ2_XXS
    format: GGUF
    bits_per_weight: 2.3824
    aliases: [IQ2_XXS - 2.0625 bpw]
    # https://github.com/ggml-org/llama.cpp/blob/f5e6915c2/tools/quantize/README.md
    # https://github.com/ggml-org/llama.cpp/blob/f5e6915c2/src/llama-model-loader.cpp
  - name: IQ2_XS
    format: GGUF
    bits_per_weight: 2.5882
    aliases: [IQ2_XS - 2.3125 bpw]
    # https://github.com/ggml-org/llama.cpp/blob/f5e6915c2/tools/quantize/README.md
    # https://github.com/ggml-org/llama.cpp/blob/f5e6915c2/src/llama-model-loader.cpp
  - name: IQ2_S
    format: GGUF
    bits_per_weight: 2.7403
    aliases: [IQ2_S - 2.5 bpw]
    # https://github.com/ggml-org/llama.cpp/blob/f5e6915c2/tools/quantize/README.md
    # https://github.com/ggml-org/llama.cpp/blob/f5e6915c2/src/llama-model-loader.cpp
  - name: IQ2_M
    format: GGUF
    bits_per_weight: 2.9294
    aliases: [IQ2_M - 2.7 bpw]
    # https://github.com/ggml-org/llama.cpp/blob/f5e6915c2/tools/quantize/README.md
    # https://github.com/ggml-org/llama.cpp/blob/f5e6915c2/src/llama-model-loader.cpp
  - name: IQ3_XXS
    format: GGUF
    bits_per_weight: 3.2548
    aliases: [IQ3_XXS - 3.0625 bpw]
    # https://github.com/ggml-org/llama.cpp/blob/f5e6915c2/tools/quantize/README.md
    # https://github.com/ggml-org/llama.cpp/blob/f5e6915c2/src/llama-model-loader.cpp
  - name: IQ3_XS
    format: GGUF
    bits_per_weight: 3.4977
    aliases: [IQ3_XS - 3.3 bpw]
    # https://github.com/ggml-org/llama.cpp/blob/f5e6915c2/tools/quantize/README.md
    # https://github.com/ggml-org/llama.cpp/blob/f5e6915c2/src/llama-model-loader.cpp
  - name: IQ3_S
    format: GGUF
    bits_per_weight: 3.6606
    aliases: [IQ3_S - 3.4375 bpw]
    # https://github.com/ggml-org/llama.cpp/blob/f5e6915c2/tools/quantize/README.md
    # https://github.com/ggml-org/llama.cpp/blob/f5e6915c2/src/llama-model-loader.cpp
  - name: IQ3_M
    format: GGUF
    bits_per_weight: 3.7628
    aliases: [IQ3_S mix - 3.66 bpw]
    # https://github.com/ggml-org/llama.cpp/blob/f5e6915c2/tools/quantize/README.md
    # https://github.com/ggml-org/llama.cpp/blob/f5e6915c2/src/llama-model-loader.cpp
  - name: IQ4_XS
    format: GGUF
    bits_per_weight: 4.4597
    aliases: [IQ4_XS - 4.25 bpw]
    # https://github.com/ggml-org/llama.cpp/blob/f5e6915c2/tools/quantize/README.md
    # https://github.com/ggml-org/llama.cpp/blob/f5e6915c2/src/llama-model-loader.cpp
  - name: IQ4_NL
    format: GGUF
    bits_per_weight: 4.6818
    aliases: [IQ4_NL - 4.5 bpw]
    # https://github.com/ggml-org/llama.cpp/blob/f5e6915c2/tools/quantize/README.md
    # https://github.com/ggml-org/llama.cpp/blob/f5e6915c2/src/llama-model-loader.cpp
  - name: Q2_K_S
    format: GGUF
    bits_per_weight: 2.9697
    aliases: [Q2_K - Small]
    # https://github.com/ggml-org/llama.cpp/blob/f5e6915c2/tools/quantize/README.md
    # https://github.com/ggml-org/llama.cpp/blob/f5e6915c2/src/llama-model-loader.cpp
  - name: Q2_K
    format: GGUF
    bits_per_weight: 3.1593
    aliases: [Q2_K - Medium]
    # https://github.com/ggml-org/llama.cpp/blob/f5e6915c2/tools/quantize/README.md
    # https://github.com/ggml-org/llama.cpp/blob/f5e6915c2/src/llama-model-loader.cpp
  - name: Q3_K_S
    format: GGUF
    bits_per_weight: 3.6429
    aliases: [Q3_K - Small]
    # https://github.com/ggml-org/llama.cpp/blob/f5e6915c2/tools/quantize/README.md
    # https://github.com/ggml-org/llama.cpp/blob/f5e6915c2/src/llama-model-loader.cpp
  - name: Q3_K_M
    format: GGUF
    bits_per_weight: 3.9960
    aliases: [Q3_K - Medium]
    # https://github.com/ggml-org/llama.cpp/blob/f5e6915c2/tools/quantize/README.md
    # https://github.com/ggml-org/llama.cpp/blob/f5e6915c2/src/llama-model-loader.cpp
  - name: Q3_K_L
    format: GGUF
    bits_per_weight: 4.2979
    aliases: [Q3_K - Large]
    # https://github.com/ggml-org/llama.cpp/blob/f5e6915c2/tools/quantize/README.md
    # https://github.com/ggml-org/llama.cpp/blob/f5e6915c2/src/llama-model-loader.cpp
  - name: Q4_K
    format: GGUF
  - name: Q4_K_S
    format: GGUF
    bits_per_weight: 4.6672
    aliases: [Q4_K - Small]
    # https://github.com/ggml-org/llama.cpp/blob/f5e6915c2/tools/quantize/README.md
    # https://github.com/ggml-org/llama.cpp/blob/f5e6915c2/src/llama-model-loader.cpp
  - name: Q4_K_M
    format: GGUF
    bits_per_weight: 4.8944
    aliases: [Q4_K - Medium]
    # https://github.com/ggml-org/llama.cpp/blob/f5e6915c2/tools/quantize/README.md
    # https://github.com/ggml-org/llama.cpp/blob/f5e6915c2/src/llama-model-loader.cpp
  - name: Q5_K_S
    format: GGUF
    bits_per_weight: 5.5704
    aliases: [Q5_K - Small]
    # https://github.com/ggml-org/llama.cpp/blob/f5e6915c2/tools/quantize/README.md
    # https://github.com/ggml-org/llama.cpp/blob/f5e6915c2/src/llama-model-loader.cpp
  - name: Q5_K_M
    format: GGUF
    bits_per_weight: 5.7036
    aliases: [Q5_K - Medium]
    # https://github.com/ggml-org/llama.cpp/blob/f5e6915c2/tools/quantize/README.md
    # https://github.com/ggml-org/llama.cpp/blob/f5e6915c2/src/llama-model-loader.cpp
  - name: Q6_K
    format: GGUF
    bits_per_weight: 6.5633
    # https://github.com/ggml-org/llama.cpp/blob/f5e6915c2/tools/quantize/README.md
    # https://github.com/ggml-org/llama.cpp/blob/f5e6915c2/src/llama-model-loader.cpp
  - name: Q8_0
    format: GGUF
    bits_per_weight: 8.5008
    # https://github.com/ggml-org/llama.cpp/blob/f5e6915c2/tools/quantize/README.md
    # https://github.com/ggml-org/llama.cpp/blob/f5e6915c2/src/llama-model-loader.cpp
  - name: Q4_0
    format: GGUF
    bits_per_weight: 4.5
    # gguf 0.19.0
    # https://github.com/ggml-org/llama.cpp/blob/f5e6915c2/src/llama-model-loader.cpp
  - name: Q4_1
    format: GGUF
    bits_per_weight: 5
    # gguf 0.19.0
    # https://github.com/ggml-org/llama.cpp/blob/f5e6915c2/src/llama-model-loader.cpp
  - name: Q5_0
    format: GGUF
    bits_per_weight: 5.5
    # gguf 0.19.0
    # https://github.com/ggml-org/llama.cpp/blob/f5e6915c2/src/llama-model-loader.cpp
  - name: Q5_1
    format: GGUF
    bits_per_weight: 6
    # gguf 0.19.0
    # https://github.com/ggml-org/llama.cpp/blob/f5e6915c2/src/llama-model-loader.cpp
  - name: TQ1_0
    format: GGUF
    bits_per_weight: 1.6875
    aliases: [TQ1_0 - 1.69 bpw ternary]
    # gguf 0.19.0
    # https://github.com/ggml-org/llama.cpp/blob/f5e6915c2/src/llama-model-loader.cpp
  - name: TQ2_0
    format: GGUF
    bits_per_weight: 2.0625
    aliases: [TQ2_0 - 2.06 bpw ternary]
    # gguf 0.19.0
    # https://github.com/ggml-org/llama.cpp/blob/f5e6915c2/src/llama-model-loader.cpp
  - name: Q1_0
    format: GGUF
    bits_per_weight: 1.125
    # gguf 0.19.0
    # https://github.com/ggml-org/llama.cpp/blob/f5e6915c2/src/llama-model-loader.cpp
  - name: Q2_K_XL
    format: GGUF
    # https://github.com/AlexsJones/llmfit/blob/3f44fd3/llmfit-core/data/benchmark_cache.json
  - name: UD-Q2_K_XL
    format: GGUF
  - name: Q3_K_XL
    format: GGUF
    # https://github.com/AlexsJones/llmfit/blob/3f44fd3/llmfit-core/data/benchmark_cache.json
  - name: UD-Q3_K_XL
    format: GGUF
  - name: Q4_K_XL
    format: GGUF
    # https://github.com/AlexsJones/llmfit/blob/3f44fd3/llmfit-core/data/benchmark_cache.json
  - name: UD-Q4_K_XL
    format: GGUF
  - name: Q6_K_XL
    format: GGUF
    # https://github.com/AlexsJones/llmfit/blob/3f44fd3/llmfit-core/data/benchmark_cache.json
  - name: UD-Q6_K_XL
    format: GGUF
  - name: Q8_K_XL
    format: GGUF
    # https://github.com/AlexsJones/llmfit/blob/3f44fd3/llmfit-core/data/benchmark_cache.json
  - name: UD-Q8_K_XL
    format: GGUF
  - name: 2-bit
    bits_per_weight: 2.5
    bits_format: MLX
    # https://github.com/0xBakeer/inference-atlas/pull/70
  - name: 3-bit
    bits_per_weight: 3.5
    bits_format: MLX
    # https://github.com/0xBakeer/inference-atlas/pull/70
  - name: 4-bit
    bits_per_weight: 4.5
    bits_format: MLX
    # https://github.com/0xBakeer/inference-atlas/pull/70
  - name: 5-bit
    bits_per_weight: 5.5
    bits_format: MLX
    # https://github.com/0xBakeer/inference-atlas/pull/70
  - name: 6-bit
    bits_per_weight: 6.5
    bits_format: MLX
    # https://github.com/0xBakeer/inference-atlas/pull/70
  - name: 8-bit
    bits_per_weight: 8.5
    bits_format: MLX
    # https://github.com/0xBakeer/inference-atlas/pull/70
  - name: MXFP4
    bits_per_weight: 4.25
    aliases: [MXFP4 MoE]
    # gguf 0.19.0
    # https://github.com/ggml-org/llama.cpp/blob/f5e6915c2/src/llama-model-loader.cpp
  - name: NVFP4
    bits_per_weight: 4.5
    # gguf 0.19.0
    # https://github.com/ggml-org/llama.cpp/blob/f5e6915c2/src/llama-model-loader.cpp
  - name: FP8
    bits_per_weight: 8
    aliases: [F8_E4M3]
    # https://github.com/ggml-org/llama.cpp/blob/f5e6915c2/src/llama-model-loader.cpp
    # https://github.com/AlexsJones/llmfit/blob/3f44fd3/llmfit-core/data/benchmark_cache.json
  - name: INT8
    bits_per_weight: 8
    # https://github.com/AlexsJones/llmfit/blob/3f44fd3/llmfit-core/data/benchmark_cache.json
  - name: AWQ 4-bit
    format: safetensors
    bits_per_weight: 4.156
    aliases: [AWQ-INT4]
    # https://github.com/AlexsJones/llmfit/blob/3f44fd3/llmfit-core/data/benchmark_cache.json
    # computed: 4 + (16 + 4) / 128
  - name: AWQ
    format: safetensors
  - name: GPTQ 4-bit
    format: safetensors
    bits_per_weight: 4.156
    aliases: [gptq4, GPTQ-Int4]
    # https://github.com/AlexsJones/llmfit/blob/3f44fd3/llmfit-core/data/benchmark_cache.json
    # computed: 4 + (16 + 4) / 128
  - name: GPTQ
    format: safetensors
  - name: EXL3
    format: EXL3
    # https://github.com/0xBakeer/inference-atlas/tree/main/models
  - name: F16
    bits_per_weight: 16
    aliases: [fp16]
    # gguf 0.19.0
    # https://github.com/ggml-org/llama.cpp/blob/f5e6915c2/src/llama-model-loader.cpp
  - name: BF16
    bits_per_weight: 16
    # gguf 0.19.0
    # https://github.com/ggml-org/llama.cpp/blob/f5e6915c2/src/llama-model-loader.cpp
  - name: F32
    bits_per_weight: 32
    aliases: [all F32, FP32]
    # gguf 0.19.0
    # https://github.com/ggml-org/llama.cpp/blob/f5e6915c2/src/llama-model-loader.cpp
  - name: MXFP8
