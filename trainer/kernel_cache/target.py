"""What the compiler's target can do. Does not load numba."""

import os
from functools import cache

_WIDEN_HALVES = """
define <8 x float> @widen(<8 x half> %halves) {
  %floats = fpext <8 x half> %halves to <8 x float>
  ret <8 x float> %floats
}
"""
_ADD_SIXTEEN = """
define <16 x i16> @add(<16 x float> %floats, <16 x i16> %shorts, <16 x i1> %flags, ptr %out) {
  %twice = fadd <16 x float> %floats, %floats
  store <16 x float> %twice, ptr %out
  %chosen = select <16 x i1> %flags, <16 x i16> %shorts, <16 x i16> zeroinitializer
  ret <16 x i16> %chosen
}
"""


@cache
def processor() -> tuple[str, str, str]:
    """The triple, the processor's name and the features that numba compiles for."""
    from llvmlite import binding

    name = os.environ.get("NUMBA_CPU_NAME")
    features = os.environ.get("NUMBA_CPU_FEATURES", "" if name == "generic" else None)
    if features is None:
        try:
            features = binding.get_host_cpu_features().flatten()
        except RuntimeError:  # LLVM cannot read them on every system
            features = ""
    return binding.get_process_triple(), name or binding.get_host_cpu_name(), features


@cache
def has_half_floats() -> bool:
    """Whether the target converts half precision itself. Otherwise LLVM calls a helper that numba lacks."""
    assembly = _assembly(_WIDEN_HALVES)
    return "vcvtph2ps" in assembly or "fcvtl" in assembly


@cache
def has_sixteen_lanes() -> bool:
    """Whether one register holds sixteen floats, and a mask can pick among as many halves: AVX-512."""
    assembly = _assembly(_ADD_SIXTEEN)
    return "zmm" in assembly and "{%k" in assembly


def _assembly(code: str) -> str:
    from llvmlite import binding

    binding.initialize_native_target()
    binding.initialize_native_asmprinter()
    triple, name, features = processor()
    machine = binding.Target.from_triple(triple).create_target_machine(name, features)
    with binding.create_context() as context, binding.parse_assembly(code, context) as module:
        return machine.emit_assembly(module)
