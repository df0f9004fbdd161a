# Parameters are in billions: some are tensor counts, others the maker's round figure.
# Comments give each entry's sources.
models:
  - name: Llama 2 7B
    parameters: 6.74
    active_parameters: 6.74
    url: https://huggingface.co/meta-llama/Llama-2-7b-hf
    aliases: [Llama-2-7b-hf]
    # https://github.com/AlexsJones/llmfit/blob/a3e0eb2/llmfit-core/data/hf_models.json
  - name: Llama 3 8B
    parameters: 8.03
    active_parameters: 8.03
    url: https://huggingface.co/meta-llama/Meta-Llama-3-8B-Instruct
    aliases: [Meta-Llama-3-8B-Instruct, Llama-3-8B-Instruct]
    # https://github.com/AlexsJones/llmfit/blob/a3e0eb2/llmfit-core/data/hf_models.json
  - name: Llama 3 70B
    parameters: 70.55
    active_parameters: 70.55
    url: https://huggingface.co/meta-llama/Meta-Llama-3-70B-Instruct
    aliases: [Meta-Llama-3-70B-Instruct, Llama-3-70B-Instruct]
    # https://github.com/AlexsJones/llmfit/blob/a3e0eb2/llmfit-core/data/hf_models.json
  - name: Llama 3.1 8B
    parameters: 8.03
    active_parameters: 8.03
    url: https://huggingface.co/meta-llama/Llama-3.1-8B-Instruct
    aliases: [Llama-3.1-8B-Instruct, Meta-Llama-3.1-8B-Instruct]
    # https://github.com/AlexsJones/llmfit/blob/a3e0eb2/llmfit-core/data/hf_models.json
  - name: Llama 3.1 70B
    parameters: 70.55
    active_parameters: 70.55
    url: https://huggingface.co/meta-llama/Llama-3.1-70B-Instruct
    aliases: [Llama-3.1-70B-Instruct, Meta-Llama-3.1-70B-Instruct]
    # https://github.com/AlexsJones/llmfit/blob/a3e0eb2/llmfit-core/data/hf_models.json
  - name: Llama 3.1 405B
    parameters: 405.85
    active_parameters: 405.85
    url: https://huggingface.co/meta-llama/Llama-3.1-405B-Instruct
    aliases: [Llama-3.1-405B-Instruct, Meta-Llama-3.1-405B-Instruct]
    # https://github.com/AlexsJones/llmfit/blob/a3e0eb2/llmfit-core/data/hf_models.json
  - name: Llama 3.2 1B
    parameters: 1.24
    active_parameters: 1.24
    url: https://huggingface.co/meta-llama/Llama-3.2-1B-Instruct
    aliases: [Llama-3.2-1B-Instruct]
    # https://github.com/AlexsJones/llmfit/blob/a3e0eb2/llmfit-core/data/hf_models.json
  - name: Llama 3.2 3B
    parameters: 3.21
    active_parameters: 3.21
    url: https://huggingface.co/meta-llama/Llama-3.2-3B-Instruct
    aliases: [Llama-3.2-3B-Instruct]
    # https://github.com/AlexsJones/llmfit/blob/a3e0eb2/llmfit-core/data/hf_models.json
  - name: Llama 3.3 70B
    parameters: 70.55
    active_parameters: 70.55
    url: https://huggingface.co/meta-llama/Llama-3.3-70B-Instruct
    aliases: [Llama-3.3-70B-Instruct]
    # https://github.com/AlexsJones/llmfit/blob/a3e0eb2/llmfit-core/data/hf_models.json
  - name: Llama 4 Scout
    parameters: 109
    active_parameters: 17
    url: https://huggingface.co/meta-llama/Llama-4-Scout-17B-16E-Instruct
    aliases: [Llama-4-Scout-17B-16E-Instruct]
    # https://github.com/midudev/canirun.ai/blob/6c44096/packages/models/src/index.ts
  - name: Qwen2.5-0.5B
    parameters: 0.49
    active_parameters: 0.49
    url: https://huggingface.co/Qwen/Qwen2.5-0.5B-Instruct
    aliases: [Qwen2.5-0.5B-Instruct]
    # https://github.com/AlexsJones/llmfit/blob/a3e0eb2/llmfit-core/data/hf_models.json
  - name: Qwen2.5-7B
    parameters: 7.62
    active_parameters: 7.62
    url: https://huggingface.co/Qwen/Qwen2.5-7B-Instruct
    aliases: [Qwen2.5-7B-Instruct]
    # https://github.com/AlexsJones/llmfit/blob/a3e0eb2/llmfit-core/data/hf_models.json
  - name: Qwen2.5-14B
    parameters: 14.77
    active_parameters: 14.77
    url: https://huggingface.co/Qwen/Qwen2.5-14B-Instruct
    aliases: [Qwen2.5-14B-Instruct]
    # https://github.com/AlexsJones/llmfit/blob/a3e0eb2/llmfit-core/data/hf_models.json
  - name: Qwen2.5-72B
    parameters: 72.71
    active_parameters: 72.71
    url: https://huggingface.co/Qwen/Qwen2.5-72B-Instruct
    aliases: [Qwen2.5-72B-Instruct]
    # https://github.com/AlexsJones/llmfit/blob/a3e0eb2/llmfit-core/data/hf_models.json
  - name: Qwen2.5-Coder-7B
    parameters: 7.62
    active_parameters: 7.62
    url: https://huggingface.co/Qwen/Qwen2.5-Coder-7B-Instruct
    aliases: [Qwen2.5-Coder-7B-Instruct]
    # https://github.com/AlexsJones/llmfit/blob/a3e0eb2/llmfit-core/data/hf_models.json
  - name: Qwen2.5-Coder-14B
    parameters: 14.77
    active_parameters: 14.77
    url: https://huggingface.co/Qwen/Qwen2.5-Coder-14B-Instruct
    aliases: [Qwen2.5-Coder-14B-Instruct]
    # https://github.com/AlexsJones/llmfit/blob/a3e0eb2/llmfit-core/data/hf_models.json
  - name: Qwen2.5-Coder-32B
    parameters: 32.76
    active_parameters: 32.76
    url: https://huggingface.co/Qwen/Qwen2.5-Coder-32B-Instruct
    aliases: [Qwen2.5-Coder-32B-Instruct]
    # https://github.com/AlexsJones/llmfit/blob/a3e0eb2/llmfit-core/data/hf_models.json
  - name: Qwen3-0.6B
    parameters: 0.75
    active_parameters: 0.75
    url: https://huggingface.co/Qwen/Qwen3-0.6B
    # https://github.com/AlexsJones/llmfit/blob/a3e0eb2/llmfit-core/data/hf_models.json
  - name: Qwen3-1.7B
    parameters: 2.03
    active_parameters: 2.03
    url: https://huggingface.co/Qwen/Qwen3-1.7B
    # https://github.com/AlexsJones/llmfit/blob/a3e0eb2/llmfit-core/data/hf_models.json
  - name: Qwen3-8B
    parameters: 8.19
    active_parameters: 8.19
    url: https://huggingface.co/Qwen/Qwen3-8B
    # https://github.com/AlexsJones/llmfit/blob/a3e0eb2/llmfit-core/data/hf_models.json
  - name: Qwen3-14B
    parameters: 14.77
    active_parameters: 14.77
    url: https://huggingface.co/Qwen/Qwen3-14B
    # https://github.com/AlexsJones/llmfit/blob/a3e0eb2/llmfit-core/data/hf_models.json
  - name: Qwen3-32B
    parameters: 32
    active_parameters: 32
    url: https://huggingface.co/Qwen/Qwen3-32B
    # https://github.com/midudev/canirun.ai/blob/6c44096/packages/models/src/index.ts
  - name: Qwen3-30B-A3B
    parameters: 30
    active_parameters: 3.3
    url: https://huggingface.co/Qwen/Qwen3-30B-A3B
    # https://github.com/midudev/canirun.ai/blob/6c44096/packages/models/src/index.ts
  - name: Qwen3-235B-A22B
    parameters: 235.09
    active_parameters: 22
    url: https://huggingface.co/Qwen/Qwen3-235B-A22B
    # https://github.com/AlexsJones/llmfit/blob/a3e0eb2/llmfit-core/data/hf_models.json
  - name: Qwen3-Coder-30B-A3B
    parameters: 30.53
    active_parameters: 3.34
    url: https://huggingface.co/Qwen/Qwen3-Coder-30B-A3B-Instruct
    aliases: [Qwen3-Coder-30B, Qwen3-Coder-30B-A3B-Instruct]
    # https://github.com/AlexsJones/llmfit/blob/a3e0eb2/llmfit-core/data/hf_models.json
  - name: Qwen3-Coder-Next
    parameters: 79.67
    active_parameters: 3
    url: https://huggingface.co/Qwen/Qwen3-Coder-Next
    # https://github.com/AlexsJones/llmfit/blob/a3e0eb2/llmfit-core/data/hf_models.json
    # https://github.com/midudev/canirun.ai/blob/6c44096/packages/models/src/index.ts
  - name: Qwen3.5-4B
    parameters: 4.66
    active_parameters: 4.66
    url: https://huggingface.co/Qwen/Qwen3.5-4B
    # https://github.com/AlexsJones/llmfit/blob/a3e0eb2/llmfit-core/data/hf_models.json
  - name: Qwen3.5-9B
    parameters: 9.65
    active_parameters: 9.65
    url: https://huggingface.co/Qwen/Qwen3.5-9B
    # https://github.com/AlexsJones/llmfit/blob/a3e0eb2/llmfit-core/data/hf_models.json
  - name: Qwen3.5-27B
    parameters: 27.78
    active_parameters: 27.78
    url: https://huggingface.co/Qwen/Qwen3.5-27B
    # https://github.com/AlexsJones/llmfit/blob/a3e0eb2/llmfit-core/data/hf_models.json
  - name: Qwen3.5-35B-A3B
    parameters: 35.95
    active_parameters: 3
    url: https://huggingface.co/Qwen/Qwen3.5-35B-A3B
    aliases: [Qwen3.5-35B]
    # https://github.com/AlexsJones/llmfit/blob/a3e0eb2/llmfit-core/data/hf_models.json
  - name: Qwen3.5-122B-A10B
    parameters: 125.09
    active_parameters: 10
    url: https://huggingface.co/Qwen/Qwen3.5-122B-A10B
    # https://github.com/AlexsJones/llmfit/blob/a3e0eb2/llmfit-core/data/hf_models.json
  - name: Qwen3.6-27B
    parameters: 27.78
    active_parameters: 27.78
    url: https://huggingface.co/Qwen/Qwen3.6-27B
    # https://github.com/AlexsJones/llmfit/blob/a3e0eb2/llmfit-core/data/hf_models.json
  - name: Qwen3.6-35B-A3B
    parameters: 35.95
    active_parameters: 3
    url: https://huggingface.co/Qwen/Qwen3.6-35B-A3B
    aliases: [Qwen3.6-35B]
    # https://github.com/AlexsJones/llmfit/blob/a3e0eb2/llmfit-core/data/hf_models.json
  - name: Qwen3.8-27B
    parameters: 27
    active_parameters: 27
    url: https://huggingface.co/Qwen/Qwen3.8-27B
    # https://github.com/0xBakeer/inference-atlas/blob/adcdbba/models/Qwen/Qwen3.8-27B/model.json
    # https://github.com/midudev/canirun.ai/blob/6c44096/packages/models/src/index.ts
  - name: Qwen3.8-Flash-Next
    parameters: 176.9
    active_parameters: 6
    url: https://huggingface.co/Qwen/Qwen3.8-Flash-Next
    # https://github.com/0xBakeer/inference-atlas/pull/34
    # https://github.com/SemiAnalysisAI/InferenceX-app/pull/887
  - name: Gemma 2 9B
    parameters: 9.24
    active_parameters: 9.24
    url: https://huggingface.co/google/gemma-2-9b-it
    aliases: [gemma-2-9b-it]
    # https://github.com/AlexsJones/llmfit/blob/a3e0eb2/llmfit-core/data/hf_models.json
  - name: Gemma 3 4B
    parameters: 4.3
    active_parameters: 4.3
    url: https://huggingface.co/google/gemma-3-4b-it
    aliases: [gemma-3-4b-it]
    # https://github.com/AlexsJones/llmfit/blob/a3e0eb2/llmfit-core/data/hf_models.json
  - name: Gemma 3 4B QAT
    parameters: 4.3
    active_parameters: 4.3
    url: https://huggingface.co/ggml-org/gemma-3-4b-it-qat-GGUF
    aliases: [gemma-3-4b-it-qat]
    # The size of Gemma 3 4B, from which it was trained.
  - name: Gemma 3 12B
    parameters: 12
    active_parameters: 12
    url: https://huggingface.co/google/gemma-3-12b-it
    aliases: [gemma-3-12b-it]
    # https://github.com/AlexsJones/llmfit/blob/a3e0eb2/llmfit-core/data/hf_models.json
  - name: Gemma 3 27B
    parameters: 27.43
    active_parameters: 27.43
    url: https://huggingface.co/google/gemma-3-27b-it
    aliases: [gemma-3-27b-it]
    # https://github.com/AlexsJones/llmfit/blob/a3e0eb2/llmfit-core/data/hf_models.json
  - name: Gemma 4 E2B
    parameters: 5.12
    url: https://huggingface.co/google/gemma-4-E2B-it
    aliases: [gemma-4-E2B-it]
    # https://github.com/AlexsJones/llmfit/blob/a3e0eb2/llmfit-core/data/hf_models.json
  - name: Gemma 4 E4B
    parameters: 8
    url: https://huggingface.co/google/gemma-4-E4B-it
    aliases: [gemma-4-E4B-it]
    # https://github.com/AlexsJones/llmfit/blob/a3e0eb2/llmfit-core/data/hf_models.json
  - name: Gemma 4 26B-A4B
    parameters: 26.54
    active_parameters: 4
    url: https://huggingface.co/google/gemma-4-26B-A4B-it
    aliases: [Gemma 4 26B, gemma-4-26B-A4B-it]
    # https://github.com/AlexsJones/llmfit/blob/a3e0eb2/llmfit-core/data/hf_models.json
  - name: Gemma 4 31B
    parameters: 32.68
    active_parameters: 32.68
    url: https://huggingface.co/google/gemma-4-31B-it
    aliases: [gemma-4-31B-it]
    # https://github.com/AlexsJones/llmfit/blob/a3e0eb2/llmfit-core/data/hf_models.json
  - name: Gemma 4 12B
    parameters: 12
    active_parameters: 12
    url: https://huggingface.co/google/gemma-4-12B-it
    aliases: [gemma-4-12B-it]
    # https://github.com/midudev/canirun.ai/blob/6c44096/packages/models/src/index.ts
  - name: gpt-oss-20b
    parameters: 20.91
    active_parameters: 3.6
    url: https://huggingface.co/openai/gpt-oss-20b
    # https://github.com/ggml-org/llama.cpp/blob/f5e6915c2/benches/dgx-spark/dgx-spark.md
    # https://github.com/midudev/canirun.ai/blob/6c44096/packages/models/src/index.ts
  - name: gpt-oss-120b
    parameters: 116.83
    active_parameters: 5.1
    url: https://huggingface.co/openai/gpt-oss-120b
    # https://github.com/ggml-org/llama.cpp/blob/f5e6915c2/benches/dgx-spark/dgx-spark.md
    # https://github.com/midudev/canirun.ai/blob/6c44096/packages/models/src/index.ts
  - name: Mistral 7B v0.3
    parameters: 7.25
    active_parameters: 7.25
    url: https://huggingface.co/mistralai/Mistral-7B-Instruct-v0.3
    aliases: [Mistral-7B-Instruct-v0.3]
    # https://github.com/AlexsJones/llmfit/blob/a3e0eb2/llmfit-core/data/hf_models.json
  - name: Mistral Nemo 12B
    parameters: 12.25
    active_parameters: 12.25
    url: https://huggingface.co/mistralai/Mistral-Nemo-Instruct-2407
    aliases: [Mistral-Nemo-Instruct-2407]
    # https://github.com/AlexsJones/llmfit/blob/a3e0eb2/llmfit-core/data/hf_models.json
  - name: Mistral Small 22B
    parameters: 22.25
    active_parameters: 22.25
    url: https://huggingface.co/mistralai/Mistral-Small-Instruct-2409
    aliases: [Mistral-Small-Instruct-2409]
    # https://raw.githubusercontent.com/jakemanger/whatmodel/main/pages/model/mistral-small-2409.md
  - name: Mistral Small 3.1 24B
    parameters: 24
    active_parameters: 24
    url: https://huggingface.co/mistralai/Mistral-Small-3.1-24B-Instruct-2503
    aliases: [Mistral-Small-3.1-24B-Instruct-2503]
    # https://github.com/midudev/canirun.ai/blob/6c44096/packages/models/src/index.ts
  - name: Mistral Small 4 119B
    parameters: 119
    active_parameters: 6.5
    url: https://huggingface.co/mistralai/Mistral-Small-4-119B-2603
    aliases: [Mistral-Small-4-119B-2603]
    # https://github.com/midudev/canirun.ai/blob/6c44096/packages/models/src/index.ts
  - name: Mixtral 8x7B
    parameters: 47
    active_parameters: 12.9
    url: https://huggingface.co/mistralai/Mixtral-8x7B-Instruct-v0.1
    aliases: [Mixtral-8x7B-Instruct-v0.1]
    # https://github.com/midudev/canirun.ai/blob/6c44096/packages/models/src/index.ts
  - name: DeepSeek R1
    parameters: 671
    active_parameters: 37
    url: https://huggingface.co/deepseek-ai/DeepSeek-R1
    aliases: [DeepSeek R1 671B]
    # https://github.com/midudev/canirun.ai/blob/6c44096/packages/models/src/index.ts
  - name: DeepSeek R1 Distill Qwen 7B
    parameters: 7.62
    active_parameters: 7.62
    url: https://huggingface.co/deepseek-ai/DeepSeek-R1-Distill-Qwen-7B
    aliases: [DeepSeek R1 7B]
    # https://github.com/AlexsJones/llmfit/blob/a3e0eb2/llmfit-core/data/hf_models.json
  - name: DeepSeek R1 Distill Qwen 14B
    parameters: 14.77
    active_parameters: 14.77
    url: https://huggingface.co/deepseek-ai/DeepSeek-R1-Distill-Qwen-14B
    aliases: [DeepSeek R1 14B]
    # https://github.com/AlexsJones/llmfit/blob/a3e0eb2/llmfit-core/data/hf_models.json
  - name: DeepSeek R1 Distill Qwen 32B
    parameters: 32.76
    active_parameters: 32.76
    url: https://huggingface.co/deepseek-ai/DeepSeek-R1-Distill-Qwen-32B
    aliases: [DeepSeek R1 32B]
    # https://github.com/AlexsJones/llmfit/blob/a3e0eb2/llmfit-core/data/hf_models.json
  - name: DeepSeek V4 Flash
    parameters: 284
    active_parameters: 13
    url: https://huggingface.co/deepseek-ai/DeepSeek-V4-Flash
    # https://openrouter.ai/deepseek/deepseek-v4-flash/api
    # https://docs.venice.ai/models/deepseek-v4-flash-0423
  - name: MiniMax M2.7
    parameters: 228.7
    active_parameters: 10
    url: https://huggingface.co/MiniMaxAI/MiniMax-M2.7
    # https://github.com/AlexsJones/llmfit/blob/a3e0eb2/llmfit-core/data/hf_models.json
  - name: MiMo-V2.5
    parameters: 310
    active_parameters: 15
    url: https://huggingface.co/XiaomiMiMo/MiMo-V2.5
    # https://huggingface.co/gaber/MiMo-V2.5-NVFP4-Experts
    # https://raw.githubusercontent.com/jakemanger/whatmodel/main/pages/model/mimo-v2-5.md
  - name: Ornith 1.0 35B-A3B
    parameters: 35
    active_parameters: 3
    url: https://huggingface.co/deepreinforce-ai/Ornith-1.0-35B
    aliases: [Ornith-1.0-35B]
    # https://github.com/midudev/canirun.ai/blob/6c44096/packages/models/src/index.ts
  - name: Ornith 1.5 35B-A3B
    parameters: 35.1
    active_parameters: 3
    url: https://huggingface.co/ornith-ai/Ornith-1.5-35B-A3B
    # https://github.com/Neroued/ninfer/issues/81
  - name: GLM-4.5-Air
    parameters: 106
    active_parameters: 12
    url: https://huggingface.co/zai-org/GLM-4.5-Air
    # https://github.com/midudev/canirun.ai/blob/6c44096/packages/models/src/index.ts
  - name: GLM-4.7-Flash
    parameters: 29.94
    active_parameters: 3
    url: https://huggingface.co/zai-org/GLM-4.7-Flash
    # https://github.com/ggml-org/llama.cpp/blob/f5e6915c2/benches/dgx-spark/dgx-spark.md
  - name: Nemotron 3 Nano 4B
    parameters: 3.97
    active_parameters: 3.97
    url: https://huggingface.co/nvidia/NVIDIA-Nemotron-3-Nano-4B-BF16
    aliases: [NVIDIA-Nemotron-3-Nano-4B]
    # https://github.com/ggml-org/llama.cpp/blob/f5e6915c2/benches/nemotron/nemotron-dgx-spark.md
  - name: Nemotron 3 Nano 30B-A3B
    parameters: 31.58
    active_parameters: 3
    url: https://huggingface.co/nvidia/NVIDIA-Nemotron-3-Nano-30B-A3B-BF16
    aliases: [Nemotron 3 Nano 30B, NVIDIA-Nemotron-3-Nano-30B-A3B]
    # https://github.com/AlexsJones/llmfit/blob/a3e0eb2/llmfit-core/data/hf_models.json
  - name: Nemotron 3 Super 120B-A12B
    parameters: 120.67
    active_parameters: 12
    url: https://huggingface.co/nvidia/NVIDIA-Nemotron-3-Super-120B-A12B-BF16
    aliases: [Nemotron 3 Super 120B, NVIDIA-Nemotron-3-Super-120B-A12B]
    # https://github.com/ggml-org/llama.cpp/blob/f5e6915c2/benches/nemotron/nemotron-dgx-spark.md
  - name: Phi-4
    parameters: 14
    active_parameters: 14
    url: https://huggingface.co/microsoft/phi-4
    # https://github.com/AlexsJones/llmfit/blob/a3e0eb2/llmfit-core/data/hf_models.json
  - name: LFM2-8B-A1B
    parameters: 8.34
    active_parameters: 1.5
    url: https://huggingface.co/LiquidAI/LFM2-8B-A1B
    # https://github.com/AlexsJones/llmfit/blob/a3e0eb2/llmfit-core/data/hf_models.json
  - name: Kimi K2.6
    parameters: 1058
    active_parameters: 32
    url: https://huggingface.co/moonshotai/Kimi-K2.6
    # https://github.com/midudev/canirun.ai/blob/6c44096/packages/models/src/index.ts

# `Qwen_Qwen3-8B.gguf` is `Qwen/Qwen3-8B`. Any other prefix may be part of a derivative's name.
publishers:
  - name: ai21labs
  - name: allenai
  - name: baidu
  - name: deepreinforce-ai
  - name: deepseek-ai
  - name: google
  - name: HuggingFaceTB
  - name: ibm-granite
  - name: LiquidAI
  - name: meta-llama
  - name: microsoft
  - name: MiniMaxAI
  - name: mistralai
  - name: moonshotai
  - name: nvidia
  - name: openai
  - name: ornith-ai
  - name: Qwen
  - name: tencent
  - name: THUDM
  - name: XiaomiMiMo
  - name: zai-org
