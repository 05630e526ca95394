"""The RISC-V and MIPS instructions under test.

Each row is "result = operands : opcodes"; indented rows carry on the opcodes.
  X          an integer register of RISC-V, and H, S, F its floating-point registers of 16, 32 and 64 bits
  W, L       a word and a doubleword of MIPS, and A, B the accumulators that hold two of each
  w, l       a word or doubleword small enough that a sum does not trap
  s12, u5    a signed and an unsigned immediate; 1..4 is a range, and 7..7 a number
  field:...  a position and a size: the least and greatest of the position, of the size and of their sum
  mem        a base and an offset, and ptr an address
  fcc        a floating-point condition code
"""

import re
from typing import NamedTuple

RISCV = """
X = u20 : LUI
X = X X : ADD SUB AND OR XOR SLT SLTU SLL SRL SRA MUL MULH MULHU MULHSU DIV DIVU REM REMU SH1ADD SH2ADD SH3ADD
    ANDN ORN XNOR MIN MAX MINU MAXU ROL ROR BSET BCLR BINV BEXT PACK PACKH CZERO_EQZ CZERO_NEZ
X = X s12 : ADDI ANDI ORI XORI SLTI SLTIU
X = X : SEXT_B SEXT_H ORC_B CLZ CTZ CPOP BREV8
X = X X 0..5 X X : PseudoCCMOVGPR PseudoCCMOVGPRNoX0
X = X X 0..5 X u20 : PseudoCCLUI
X = X X 0..5 X X X : PseudoCCADD PseudoCCSUB PseudoCCAND PseudoCCOR PseudoCCXOR PseudoCCSLL PseudoCCSRL PseudoCCSRA
    PseudoCCANDN PseudoCCORN PseudoCCXNOR PseudoCCMIN PseudoCCMAX PseudoCCMINU PseudoCCMAXU PseudoCCMUL
X = X X 0..5 X X s12 : PseudoCCADDI PseudoCCANDI PseudoCCORI PseudoCCXORI
X = X X 0..5 X mem : PseudoCCLB PseudoCCLBU PseudoCCLH PseudoCCLHU PseudoCCLW
X = mem : LB LBU LH LHU LW
X = H : FMV_X_H FCLASS_H
X = S : FMV_X_W FCLASS_S
X = F : FCLASS_D
X = H H : FEQ_H FLT_H FLE_H
X = S S : FEQ_S FLT_S FLE_S
X = F F : FEQ_D FLT_D FLE_D
X = H 0..4 : FCVT_W_H FCVT_WU_H
X = S 0..4 : FCVT_W_S FCVT_WU_S
X = F 0..4 : FCVT_W_D FCVT_WU_D
"""

RV32 = """
X = s32 : PseudoMovImm
X = X u5 : SLLI SRLI SRAI RORI BSETI BCLRI BINVI BEXTI
X = X X 0..5 X X u5 : PseudoCCSLLI PseudoCCSRLI PseudoCCSRAI
X = X : ZEXT_H_RV32 REV8_RV32
"""

RV64 = """
X = s64 : PseudoMovImm
X = X u6 : SLLI SRLI SRAI RORI BSETI BCLRI BINVI BEXTI SLLI_UW
X = X u5 : SLLIW SRLIW SRAIW RORIW
X = X s12 : ADDIW
X = X : ZEXT_H_RV64 REV8_RV64 CLZW CTZW CPOPW
X = X X : ADDW SUBW SLLW SRLW SRAW MULW DIVW DIVUW REMW REMUW ROLW RORW PACKW ADD_UW SH1ADD_UW SH2ADD_UW SH3ADD_UW
X = X X 0..5 X X X : PseudoCCADDW PseudoCCSUBW PseudoCCSLLW PseudoCCSRLW PseudoCCSRAW
X = X X 0..5 X X s12 : PseudoCCADDIW
X = X X 0..5 X X u6 : PseudoCCSLLI PseudoCCSRLI PseudoCCSRAI
X = X X 0..5 X X u5 : PseudoCCSLLIW PseudoCCSRLIW PseudoCCSRAIW
X = X X 0..5 X mem : PseudoCCLWU
X = mem : LWU LD
X = X ptr : AMOSWAP_W AMOADD_W_AQ AMOAND_W_RL AMOOR_W_AQRL AMOXOR_W AMOMIN_W AMOMAX_W AMOMINU_W AMOMAXU_W
"""

MIPS32 = """
W = u16 : LUi
W = W W : ADDu SUBu AND OR XOR NOR SLT SLTu SLLV SRLV SRAV ROTRV
W = w w : ADD SUB
W = W s16 : ADDiu SLTi SLTiu
W = W u16 : ANDi ORi XORi
W = W u5 : SLL SRL SRA ROTR
W = W : SEB SEH WSBH
W = W field:0:31:1:32:1:32 : EXT
W = W field:0:31:1:32:1:32 W : INS
W = mem : LB LBu LH LHu LW
"""

MIPS32_R2 = """
W = w s16 : ADDi
W = W : CLZ CLO
W = W W : MUL
W = W W W : MOVZ_I_I MOVN_I_I
W = W fcc W : MOVT_I MOVF_I
A = W W : PseudoMULT PseudoMULTu PseudoSDIV PseudoUDIV PseudoMTLOHI
A = W W A : PseudoMADD PseudoMADDU PseudoMSUB PseudoMSUBU
W = A : PseudoMFLO PseudoMFHI
"""

MIPS32_R6 = """
W = W : CLZ_R6 CLO_R6 BITSWAP
W = W W : MUL_R6 MULU MUH MUHU DIV DIVU MOD MODU SELEQZ SELNEZ
W = W W 1..4 : LSA LSA_R6
W = W W u2 : ALIGN
W = W u16 : AUI
"""

O32 = """
W = W s16 : LEA_ADDiu
"""

MIPS64 = """
L = u16 : LUi64
L = L L : DADDu DSUBu AND64 OR64 XOR64 NOR64
L = l l : DADD DSUB
W = L L : SLT64 SLTu64
W = L s16 : SLTi64 SLTiu64
L = L s16 : DADDiu LEA_ADDiu64
L = L u16 : ANDi64 ORi64 XORi64
L = L u6 : DSLL DSRL DSRA DROTR
L = L u5 : DSLL32 DSRL32 DSRA32 DROTR32
L = L W : DSLLV DSRLV DSRAV DROTRV
L = W : SLL64_32 DSLL64_32
L = L : SLL64_64 DSBH DSHD
L = L field:0:31:1:32:1:63 : DEXT
L = L field:0:31:33:64:33:64 : DEXTM
L = L field:32:63:1:32:33:64 : DEXTU
L = W field:0:31:1:32:1:32 : DEXT64_32
L = L field:0:31:1:32:1:32 L : DINS
L = L field:0:31:2:64:33:64 L : DINSM
L = L field:32:63:1:32:33:64 L : DINSU
L = L : SEB64 SEH64
L = mem : LB64 LBu64 LH64 LHu64 LW64 LWu LD
"""

MIPS64_R2 = """
L = l s16 : DADDi
L = L : DCLZ DCLO
L = L W L : MOVZ_I_I64 MOVN_I_I64
W = W L W : MOVZ_I64_I MOVN_I64_I
L = L L L : MOVZ_I64_I64 MOVN_I64_I64
L = L fcc L : MOVT_I64 MOVF_I64
B = L L : PseudoDMULT PseudoDMULTu PseudoDSDIV PseudoDUDIV PseudoMTLOHI64
L = B : PseudoMFLO64 PseudoMFHI64
"""

MIPS64_R6 = """
L = L : DCLZ_R6 DCLO_R6 DBITSWAP
L = L L : DMUL_R6 DMULU DMUH DMUHU DDIV DDIVU DMOD DMODU SELEQZ64 SELNEZ64
L = L L 1..4 : DLSA DLSA_R6
L = L L u3 : DALIGN
L = L u16 : DAUI DAHI DATI
"""


class Opcode(NamedTuple):
    name: str
    result: str
    operands: list[str]

    @property
    def is_pure(self) -> bool:
        """Whether its integer operands decide its result."""
        return not {"mem", "ptr", "fcc", "H", "S", "F"} & set(self.operands)

    @property
    def needs_divisor(self) -> bool:
        """Whether its result is unpredictable if the second operand is zero, as on MIPS."""
        return self.result in "WLAB" and re.search("DIV|MOD", self.name) is not None


def parse(*tables: str, word: str = "X") -> dict[str, Opcode]:
    """The opcodes by name, with `word` for the kind X."""
    opcodes: dict[str, Opcode] = {}
    for row in re.sub(r"\n +", " ", "".join(tables)).split("\n"):
        if row:
            form, names = row.split(" : ")
            result, _, *operands = (word if kind == "X" else kind for kind in form.split())
            opcodes |= {name: Opcode(name, result, operands) for name in names.split()}
    return opcodes
