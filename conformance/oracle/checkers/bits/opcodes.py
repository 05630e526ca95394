"""The Hexagon instructions under test.

Each row of the table is "result = operands : opcodes"; indented rows carry on the opcodes.
  R, D, P   32-bit, 64-bit and predicate register
  A         32-bit register that holds a shift amount or a bit number
  s8, u5    signed and unsigned immediate; u6*4 is scaled by 4; a trailing x
            marks the operand that a constant extender widens to 32 bits
  +ovf ...  an implicit operand, see IMPLICIT
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

OPCODE_TABLE = """
R = s16x : A2_tfrsi CONST32
D = s8 : A2_tfrpi
D = s64 : CONST64
P = : PS_true PS_false
R = u6x +pc : C4_addipc
R = R : A2_{tfr,not,abs,aslh,asrh,sxtb,sxth,zxtb,zxth,swiz} S2_{cl0,cl1,clb,ct0,ct1,brev}
    S2_{clbnorm,vsplatrb}
R = R +ovf : A2_{satb,sath,satub,satuh,abssat,negsat}
R = D +ovf : A2_sat
D = D : A2_{tfrp,notp,negp,absp} S2_{brevp,interleave,deinterleave}
D = R : A2_sxtw S2_{vsplatrh,vsxtbh,vsxthw,vzxtbh,vzxthw}
R = D : S2_{cl0p,cl1p,clbp,ct0p,ct1p,vtrunehb,vtrunohb} S5_popcountp
R = R R : A2_{add,sub,and,or,xor,min,max,minu,maxu} A4_{andn,orn,rcmpeq,rcmpneq}
    A2_combine_{ll,lh,hl,hh} A2_{addh,subh}_l16_{ll,hl} A2_{addh,subh}_h16_{ll,lh,hl,hh}
    M2_{mpyi,mpy_up,mpyu_up,mpysu_up} M2_{mpy,mpyu}_{ll,lh,hl,hh}_s0 A2_{svaddh,svsubh}
    S4_parity
R = R R +ovf : A2_{addsat,subsat}
D = D D : A2_{addp,subp,andp,orp,xorp,minp,maxp,minup,maxup} A4_{andnp,ornp}
    S2_shuff{eb,eh,ob,oh} S2_{vtrunewh,vtrunowh} A2_{vaddw,vaddh,vaddub}
D = R D : A2_addsp
D = R R : A2_combinew S2_packhl M2_dpmpy{ss,uu}_s0
D = D R R : M2_dpmpy{ss,uu}_{acc,nac}_s0
D = D D D : M4_xor_xacc
R = R R R : M2_{acci,nacci,subacc,maci,mnaci,xor_xacc} M4_mpyrr_addr
    M4_{and,or}_{and,andn,or,xor} M4_xor_{and,andn,or}
R = R s16x : A2_addi
R = R s10x : A2_{andir,orir}
R = s10x R : A2_subri
R = R s8x : A4_{rcmpeqi,rcmpneqi}
R = R s9x : M2_mpysmi
R = R u8x : M2_mpysip
R = R u8 : M2_mpysin
R = R R s6x : S4_addaddi
R = R s6x R : S4_subaddi
R = R R s8x : M2_{accii,naccii}
R = R R u8x : M2_{macsip,macsin}
R = R R s10x : S4_or_{andi,andix,ori}
R = R R u6x : M4_mpyri_addr
R = R u6*4 R : M4_mpyri_addr_u2
R = u6x R u6 : M4_mpyri_addi
R = u6x R R : M4_mpyrr_addi
R = R R u3 : S2_addasl_rrri
R = u8x R u5 : S4_{addi,subi,andi,ori}_{asl,lsr}_ri
R = R u5 : S2_{asl,asr,lsr}_i_r S2_asr_i_r_rnd{,_goodsyntax} S6_rol_i_r
    S2_{setbit,clrbit,togglebit}_i
D = D u6 : S2_{asl,asr,lsr}_i_p S6_rol_i_p S2_asr_i_p_rnd
R = R R u5 : S2_{asl,asr,lsr}_i_r_{acc,nac,and,or} S2_{asl,lsr}_i_r_xacc
    S6_rol_i_r_{acc,nac,and,or,xacc}
D = D D u6 : S2_{asl,asr,lsr}_i_p_{acc,nac,and,or} S2_{asl,lsr}_i_p_xacc
D = D u4 : S2_{asl,asr,lsr}_i_vh
D = D u5 : S2_{asl,asr,lsr}_i_vw
R = D u5 : S2_asr_i_svw_trun
R = R A : S2_{asl,asr,lsr,lsl}_r_r S2_{setbit,clrbit,togglebit}_r
D = D A : S2_{asl,asr,lsr,lsl}_r_p S2_asr_r_{vh,vw}
R = R R A : S2_{asl,asr,lsr,lsl}_r_r_{acc,nac,and,or}
D = D D A : S2_{asl,asr,lsr,lsl}_r_p_{acc,nac,and,or,xor}
R = s6 A : S4_lsli
D = R u5 : A4_bitspliti
D = R A : A4_bitsplit
R = R u5 u5 : S2_extractu S4_extract
D = D u6 u6 : S2_extractup S4_extractp
R = R R u5 u5 : S2_insert
D = D D u6 u6 : S2_insertp
D = s8x s8 : A2_combineii
D = s8 u6x : A4_combineii
D = s8x R : A4_combineir
D = R s8x : A4_combineri
R = P R R : C2_mux
R = P R s8x : C2_muxir
R = P s8x R : C2_muxri
R = P s8x s8 : C2_muxii
D = P D D : C2_vmux
R = P : C2_tfrpr
D = P : C2_mask
P = R : C2_tfrrp
P = P : C2_{not,all8,any8,pxfer_map}
P = P P : C2_{and,andn,or,orn,xor}
P = P P P : C4_{and,or}_{and,andn,or,orn}
P = R R : C2_{cmpeq,cmpgt,cmpgtu,bitsclr,bitsset} C4_{cmpneq,cmplte,cmplteu,nbitsclr,nbitsset}
    A4_cmp{b,h}{eq,gt,gtu}
P = D D : C2_{cmpeqp,cmpgtp,cmpgtup} A2_vcmp{beq,bgtu,heq,hgt,weq,wgt}
P = R s10x : C2_{cmpeqi,cmpgti} C4_{cmpneqi,cmpltei}
P = R u9x : C2_cmpgtui C4_cmplteui
P = R u8 : A4_cmpbeqi
P = R s8 : A4_cmpbgti
P = R s8x : A4_{cmpheqi,cmphgti}
P = R u7x : A4_{cmpbgtui,cmphgtui}
P = R u6 : C2_bitsclri C4_nbitsclri
P = R u5 : S2_tstbit_i S4_ntstbit_i
P = R A : S2_tstbit_r S4_ntstbit_r
R = R R +usr : F2_sf{add,sub,mpy,min,max}
R = R R R +usr : F2_sf{fma,fms}{,_lib}
R = R +usr : F2_conv_{w2sf,uw2sf,sf2w_chop,sf2uw_chop}
D = R +usr : F2_conv_{sf2df,w2df,uw2df}
R = D +usr : F2_conv_df2sf
D = D D +usr : F2_df{add,sub}
P = R R +usr : F2_sfcmp{eq,gt,ge,uo}
P = D D +usr : F2_dfcmp{eq,gt,ge,uo}
"""

# What abikit's evaluator knows beyond the table above. These are drawn only with --extended.
EXTRA_TABLE = """
R = R u16 : A2_tfri{l,h}
R = D : S4_clbpnorm
R = D D : S2_parityp
D = R : S6_vsplatrbp
D = D D : A2_vsub{ub,h,w} A2_v{min,max}{,u}{b,h,w}
D = D D u3 : S2_valignib
R = R R R : M2_{mpy,mpyu}_{acc,nac}_{ll,lh,hl,hh}_s0
D = D D u6 : S6_rol_i_p_{acc,nac,and,or,xacc}
D = D A : S2_{asl,lsl,lsr}_r_{vh,vw}
D = P D D : PS_pselect
P = D D : A4_vcmpbgt A2_vcmp{h,w}gtu
"""

IMPLICIT = {"+ovf": "implicit-def dead $usr_ovf", "+usr": "implicit $usr", "+pc": "implicit $pc"}
IMMEDIATE = re.compile(r"([su])(\d+)(?:\*(\d+))?(x?)")


class Opcode(NamedTuple):
    name: str
    result: str
    operands: tuple[str, ...]

    @property
    def is_pure(self) -> bool:
        """Whether the result depends on the written operands alone."""
        return "+usr" not in self.operands and "+pc" not in self.operands


def expand(patterns: str) -> Iterator[str]:
    """Expand shell-style braces in each word."""
    for word in patterns.split():
        if group := re.fullmatch(r"(.*?)\{(.*?)\}(.*)", word):
            for choice in group[2].split(","):
                yield from expand(group[1] + choice + group[3])
        else:
            yield word


def read_opcode_table(table: str) -> Iterator[Opcode]:
    for row in re.split(r"\n(?=\S)", table.strip()):
        signature, names = row.split(":")
        result, _, *operands = signature.split()
        for name in expand(names):
            yield Opcode(name, result, tuple(operands))


OPCODES = {opcode.name: opcode for opcode in read_opcode_table(OPCODE_TABLE)}
EXTRA_OPCODES = {opcode.name: opcode for opcode in read_opcode_table(EXTRA_TABLE)}
PURE_OPCODES = [name for name, opcode in OPCODES.items() if opcode.is_pure]

# Opcodes that keep most of what is known about their operands. Chains favour
# them, because otherwise little is left to claim after two or three steps.
BIT_MOVERS = list(
    expand("""
    A2_{tfr,andir,orir,and,or,xor,addi,add,sub,sxtb,sxth,zxtb,zxth,sxtw,combinew,combine_lh}
    A2_{andp,orp} S2_{asl,asr,lsr}_i_{r,p} S2_{asl,lsr}_i_r_or S2_{insert,extractu,setbit_i}
    S4_extract S6_rol_i_r C2_{mux,muxii,tfrrp,tfrpr,not,and,cmpeq,cmpgtui} S2_tstbit_i
""")
)

# Load family -> (bytes read, result), and addressing mode -> opcode pattern.
PLAIN_LOADS = {"rb": (1, "R"), "rub": (1, "R"), "rh": (2, "R"), "ruh": (2, "R"), "ri": (4, "R"), "rd": (8, "D")}
VECTOR_LOADS = {
    "bsw2": (2, "R"),
    "bzw2": (2, "R"),
    "bsw4": (4, "D"),
    "bzw4": (4, "D"),
    "alignb": (1, "D"),
    "alignh": (2, "D"),
}
COMMON_MODES = {mode: f"L2_load{{}}_{mode}" for mode in ("io", "pi", "pr", "pbr", "pci", "pcr")}
PLAIN_MODES = {
    "gp": "L2_load{}gp",
    "abs": "PS_load{}abs",
    "ap": "L4_load{}_ap",
    "rr": "L4_load{}_rr",
    "ur": "L4_load{}_ur",
}
LOADS = {
    pattern.format(family): (size, kind, mode)
    for families, modes in ((PLAIN_LOADS, COMMON_MODES | PLAIN_MODES), (VECTOR_LOADS, COMMON_MODES))
    for family, (size, kind) in families.items()
    for mode, pattern in modes.items()
} | {"L2_loadw_locked": (4, "R", "locked"), "L4_loadd_locked": (8, "D", "locked")}

# Store that updates its base -> (bytes written, value).
STORES = {
    f"S2_storer{family}_pi": (size, kind) for family, size, kind in zip("bhfid", (1, 2, 2, 4, 8), "RRRRD", strict=True)
}
