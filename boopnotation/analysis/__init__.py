"""The search, and annotating games with it. Only `compiled` imports wasmtime."""
