runtimes:
  - name: llama.cpp
    url: https://github.com/ggml-org/llama.cpp
    aliases: [llama-bench, llama-batched-bench, llama-server, llama-cli]
  - name: ik_llama.cpp
    url: https://github.com/ikawrakow/ik_llama.cpp
    aliases: [ik_llama]
  - name: Ollama
    url: https://github.com/ollama/ollama
  - name: LM Studio
    url: https://lmstudio.ai
  - name: MLX
    url: https://github.com/ml-explore/mlx-lm
    aliases: [mlx-lm]
  - name: oMLX
    url: https://github.com/jundot/omlx
  - name: AX Engine
    url: https://github.com/defai-digital/ax-engine
  - name: MTPLX
    url: https://github.com/youssofal/MTPLX
  - name: Rapid-MLX
    url: https://github.com/raullenchai/Rapid-MLX
  - name: vLLM
    url: https://github.com/vllm-project/vllm
  - name: SGLang
    url: https://github.com/sgl-project/sglang
  - name: TensorRT-LLM
    url: https://github.com/NVIDIA/TensorRT-LLM
    aliases: [trtllm-serve]
  - name: ExLlamaV2
    url: https://github.com/turboderp-org/exllamav2
  - name: ExLlamaV3
    url: https://github.com/turboderp-org/exllamav3
  - name: KoboldCpp
    url: https://github.com/LostRuins/koboldcpp
  - name: llamafile
    url: https://github.com/mozilla-ai/llamafile
  - name: Jan
    url: https://jan.ai
  - name: Lemonade
    url: https://lemonade-server.ai
  - name: LocalAI
    url: https://github.com/mudler/LocalAI
  - name: exo
    url: https://github.com/exo-explore/exo
  - name: mistral.rs
    url: https://github.com/EricLBuehler/mistral.rs
  - name: KTransformers
    url: https://github.com/kvcache-ai/ktransformers
  - name: Splash
    url: https://github.com/incoai/splash
  - name: Strata
    url: https://github.com/Niko1221/Strata

formats:
  - name: GGUF
  - name: MLX
  - name: safetensors
  - name: EXL2
  - name: EXL3
  - name: ONNX

backends:
  - name: Metal
    aliases: [MTL]
  - name: CUDA
  - name: ROCm
    aliases: [HIP]
  - name: Vulkan
  - name: SYCL
  - name: OpenCL
  - name: CPU
