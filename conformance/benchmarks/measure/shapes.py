"""Inputs that grow in one dimension. Each function returns a file's text for a given size."""

MIPS = 'target triple = "mips64-unknown-linux-gnuabi64"\n'
IR_TYPES = ["i32", "double", "ptr", "i8", "float", "i64"]
C_TYPES = ["int", "double", "char *", "char", "float", "long"]


def ir_types(count: int, start: int = 0) -> str:
    return ", ".join(IR_TYPES[n % len(IR_TYPES)] for n in range(start, start + count))


def ir_functions(size: int) -> str:
    return MIPS + "".join(f"declare i32 @f{n}({ir_types(n % 7, n)})\n" for n in range(size))


def ir_instructions(size: int) -> str:
    body = "".join(f"  %v{n + 1} = call i32 (i32, ...) @f(i32 %v{n}, double 1.0)\n" for n in range(size))
    return f"{MIPS}define i32 @f(i32 %v0, ...) {{\n{body}  ret i32 0\n}}\n"


def ir_parameters(size: int) -> str:
    return f"{MIPS}declare void @f({ir_types(size)})\n"


def ir_members(size: int) -> str:
    return f"{MIPS}%s = type {{ {ir_types(size)} }}\ndeclare void @f(%s, ptr byval(%s))\n"


def c_functions(size: int) -> str:
    return "".join(f"int f{n}({C_TYPES[n % len(C_TYPES)]} a, double b);\n" for n in range(size))


def c_members(size: int) -> str:
    members = "".join(f"  {C_TYPES[n % len(C_TYPES)]} m{n};\n" for n in range(size))
    return f"struct s {{\n{members}}};\nvoid f(struct s value);\n"


def mir_function(name: str, body: str) -> str:
    entry = "  bb.0:\n    %0:intregs = COPY $r0\n"
    return f"---\nname: {name}\nbody: |\n{entry}{body}    PS_jmpret $r31, implicit-def dead $pc\n...\n"


def mir_chain(size: int) -> str:
    steps = ["S2_asl_i_r %{}, 3", "A2_orir %{}, 5", "S6_rol_i_r %{}, 7", "A2_add %{}, %0"]
    return "".join(f"    %{n + 1}:intregs = {steps[n % len(steps)].format(n)}\n" for n in range(size))


def mir_functions(size: int) -> str:
    return "".join(mir_function(f"f{n}", mir_chain(8)) for n in range(size))


def mir_instructions(size: int) -> str:
    return mir_function("f", mir_chain(size))


def mir_blocks(size: int) -> str:
    """A row of one-block loops, each fed by the one before."""

    def loop(n: int) -> str:
        return (
            f"  bb.{n}:\n"
            f"    %{3 * n - 2}:intregs = PHI %{3 * n - 3}, %bb.{n - 1}, %{3 * n}, %bb.{n}\n"
            f"    %{3 * n - 1}:predregs = C2_cmpgti %0, 7\n"
            f"    %{3 * n}:intregs = A2_addi %{3 * n - 2}, 4\n"
            f"    J2_jumpt %{3 * n - 1}, %bb.{n}, implicit-def dead $pc\n"
        )

    return mir_function("f", "".join(map(loop, range(1, size + 1))) + f"  bb.{size + 1}:\n")
