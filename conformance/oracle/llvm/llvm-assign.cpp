// Prints where LLVM 22 puts every argument and result of a module, as a golden table.
//
// Each function and each call site becomes a small stub that goes through instruction
// selection. The linker's --wrap routes the back end's CCState calls through this file,
// so the table holds LLVM's own CCValAssign lists. The format is in docs/formats.md.
//
// The build turns access control off: CCState has no getter for its list of locations.

#include "llvm/CodeGen/CallingConvLower.h"
#include "llvm/CodeGen/MachineFunction.h"
#include "llvm/CodeGen/TargetRegisterInfo.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/LegacyPassManager.h"
#include "llvm/IR/Module.h"
#include "llvm/IRReader/IRReader.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Support/TargetSelect.h"
#include "llvm/Target/TargetMachine.h"
#include <chrono>
#include <deque>

using namespace llvm;

static cl::opt<std::string> Input(cl::Positional, cl::Required, cl::desc("<.ll or .bc>"));
static cl::opt<std::string> TargetName("target", cl::desc("Triple; default: the module's"));
static cl::opt<std::string> Abi("abi", cl::desc("o32, n32 or n64"));
static cl::opt<std::string> Cpu("cpu", cl::desc("CPU for functions that name none"));
static cl::opt<std::string> Features("features", cl::desc("Features for functions that name none"));
static cl::opt<bool> Calls("calls", cl::desc("Include call sites"));
static cl::opt<unsigned> Repeats("time", cl::desc("Time N runs of each formal argument list"));

/// One block of the table: a function, or a call site inside one.
struct Block {
  std::string Title, Arguments, Results;
  bool IsCall = false, Demoted = false, SeenArguments = false;
  uint64_t StackSize = 0;
  /// IR operand number of each lowered call operand; lowering drops empty types.
  std::vector<unsigned> OperandNumbers;
};

static std::deque<Block> Blocks;
static DenseMap<const Function *, Block *> BlockOfStub;
static double TimedNanos;
static unsigned TimedLists, TimedValues;

static Block *blockOf(CCState &State, bool IsCall) {
  Block *B = BlockOfStub.lookup(&State.getMachineFunction().getFunction());
  return B && B->IsCall == IsCall ? B : nullptr;
}

static std::string describe(CCState &State, const CCValAssign &Loc) {
  static const char *const Infos[] = {"full",       "sext", "zext",  "aext", "sext-upper", "zext-upper",
                                      "aext-upper", "bcvt", "trunc", "vext", "fpext",      "indirect"};
  std::string Where = Loc.isRegLoc() ? State.TRI.getName(Loc.getLocReg())
                                     : "stack+" + std::to_string(Loc.getLocMemOffset());
  return formatv("{0} {1} {2} {3}", EVT(Loc.getValVT()).getEVTString(),
                 EVT(Loc.getLocVT()).getEVTString(), Infos[Loc.getLocInfo()], Where);
}

/// On MIPS a byval's leading words travel in argument registers, which CCState knows by position.
static std::string describeByVal(CCState &State, const CCValAssign &Loc, unsigned Size, unsigned Nth) {
  static const char *const Names[] = {"A0", "A1", "A2", "A3", "T0", "T1", "T2", "T3"};
  bool Wide = State.getMachineFunction().getDataLayout().isLegalInteger(64);
  unsigned Begin = 0, End = 0;
  if (Nth < State.getInRegsParamsCount())
    State.getInRegsParamInfo(Nth, Begin, End);
  std::string Text = "byval " + std::to_string(Size);
  for (unsigned I = Begin; I < End; ++I)
    Text += formatv(" {0}{1}", Names[I], Wide ? "_64" : "");
  if (Size > (End - Begin) * (Wide ? 8 : 4))
    Text += " stack+" + std::to_string(Loc.getLocMemOffset());
  return Text;
}

template <class Part, class Label>
static void recordArguments(Block &B, CCState &State, const SmallVectorImpl<Part> &Parts, Label LabelOf) {
  unsigned ByVals = 0;
  for (const CCValAssign &Loc : State.Locs) {
    const Part &P = Parts[Loc.getValNo()];
    std::string Text = P.Flags.isByVal() && Loc.isMemLoc()
                           ? describeByVal(State, Loc, P.Flags.getByValSize(), ByVals++)
                           : describe(State, Loc);
    B.Arguments += formatv("  arg {0} {1}\n", LabelOf(P), Text);
  }
  B.StackSize = State.getStackSize();
  B.SeenArguments = true;
}

static void recordResults(Block &B, CCState &State) {
  B.Results.clear();
  for (const CCValAssign &Loc : State.Locs)
    B.Results += "  ret " + describe(State, Loc) + "\n";
}

using Ins = const SmallVectorImpl<ISD::InputArg>;
using Outs = const SmallVectorImpl<ISD::OutputArg>;

#define WRAP(Result, Name, Mangled, Parts)                                                         \
  Result real##Name(CCState &, Parts &, CCAssignFn) asm("__real_" Mangled);                        \
  Result wrap##Name(CCState &, Parts &, CCAssignFn) asm("__wrap_" Mangled);                        \
  Result wrap##Name(CCState &State, Parts &Values, CCAssignFn Rules)
#define OF(Part) "ERKNS_15SmallVectorImplINS_3ISD" Part "EEEPFbjNS_3MVTES7_NS_11CCValAssign7LocInfoENS2_10ArgFlagsTyEPNS_4TypeERS0_E"

WRAP(void, Formals, "_ZN4llvm7CCState22AnalyzeFormalArguments" OF("8InputArg"), Ins) {
  Block *B = blockOf(State, false);
  if (B && Repeats) {
    uint64_t Reserved = State.StackSize;
    auto Start = std::chrono::steady_clock::now();
    for (unsigned I = 0; I < Repeats; ++I) {
      realFormals(State, Values, Rules);
      State.Locs.clear();
      State.clearByValRegsInfo();
      State.StackSize = Reserved;
      llvm::fill(State.UsedRegs, 0);
    }
    TimedNanos += std::chrono::duration<double, std::nano>(std::chrono::steady_clock::now() - Start).count();
    TimedLists += 1;
    TimedValues += Values.size();
  }
  realFormals(State, Values, Rules);
  if (B)
    recordArguments(*B, State, Values, [](const ISD::InputArg &P) -> std::string {
      return P.isOrigArg() ? std::to_string(P.getOrigArgIndex()) : "sret";
    });
}

WRAP(void, Return, "_ZN4llvm7CCState13AnalyzeReturn" OF("9OutputArg"), Outs) {
  realReturn(State, Values, Rules);
  if (Block *B = blockOf(State, false))
    recordResults(*B, State);
}

// The last check before the arguments are assigned is the one about this block's own result.
WRAP(bool, Check, "_ZN4llvm7CCState11CheckReturn" OF("9OutputArg"), Outs) {
  bool Fits = realCheck(State, Values, Rules);
  Block *B = BlockOfStub.lookup(&State.getMachineFunction().getFunction());
  if (B && !B->SeenArguments)
    B->Demoted = !Fits;
  return Fits;
}

// A byval copy may nest a call of memcpy: the stub's own call has the first operands and the last result.
WRAP(void, Operands, "_ZN4llvm7CCState19AnalyzeCallOperands" OF("9OutputArg"), Outs) {
  realOperands(State, Values, Rules);
  Block *B = blockOf(State, true);
  if (B && !B->SeenArguments)
    recordArguments(*B, State, Values, [B](const ISD::OutputArg &P) -> std::string {
      if (B->Demoted && P.OrigArgIndex == 0)
        return "sret";
      return std::to_string(B->OperandNumbers[P.OrigArgIndex - B->Demoted]);
    });
}

WRAP(void, Result, "_ZN4llvm7CCState17AnalyzeCallResult" OF("8InputArg"), Ins) {
  realResult(State, Values, Rules);
  if (Block *B = blockOf(State, true))
    recordResults(*B, State);
}

static std::string nameOf(const Value &V) {
  std::string Name;
  raw_string_ostream Out(Name);
  V.printAsOperand(Out, false);
  return Name;
}

/// An empty function with the subtarget of Origin, tied to a new block of the table.
static Function *addStub(Function &Origin, FunctionType *Type, std::string Title) {
  Function *Stub = Function::Create(Type, Function::ExternalLinkage, "oracle.stub", Origin.getParent());
  for (Attribute A : Origin.getAttributes().getFnAttrs())
    if (A.isStringAttribute())
      Stub->addFnAttr(A);
  Block &B = Blocks.emplace_back();
  B.Title = std::move(Title);
  BlockOfStub[Stub] = &B;
  return Stub;
}

static void addFunction(Function &F) {
  Function *Stub = addStub(F, F.getFunctionType(), "function " + nameOf(F));
  LLVMContext &C = F.getContext();
  Stub->setCallingConv(F.getCallingConv());
  Stub->setAttributes(F.getAttributes().removeFnAttributes(C).addFnAttributes(
      C, AttrBuilder(C, Stub->getAttributes().getFnAttrs())));
  Type *Result = F.getReturnType();
  ReturnInst::Create(C, Result->isVoidTy() ? nullptr : PoisonValue::get(Result), BasicBlock::Create(C, "", Stub));
}

static void addCall(CallBase &Call) {
  LLVMContext &C = Call.getContext();
  auto *Callee = dyn_cast<GlobalValue>(Call.getCalledOperand());
  Function *Stub = addStub(*Call.getFunction(), FunctionType::get(Type::getVoidTy(C), false),
                           "call " + (Callee ? nameOf(*Callee) : "*"));
  Block &B = Blocks.back();
  B.IsCall = true;
  SmallVector<Value *> Operands;
  for (Value *Operand : Call.args()) {
    if (!Operand->getType()->isEmptyTy())
      B.OperandNumbers.push_back(Operands.size());
    Operands.push_back(PoisonValue::get(Operand->getType()));
  }
  IRBuilder<> Builder(BasicBlock::Create(C, "", Stub));
  Value *Target = Callee ? static_cast<Value *>(Callee) : Builder.CreateLoad(Builder.getPtrTy(), Stub, true);
  CallInst *Copy = Builder.CreateCall(Call.getFunctionType(), Target, Operands);
  Copy->setCallingConv(Call.getCallingConv());
  Copy->setAttributes(Call.getAttributes().removeFnAttributes(C));
  Copy->addFnAttr(Attribute::NoBuiltin);
  Builder.CreateRetVoid();
}

static bool isLowered(const CallBase &Call) {
  const auto *Callee = dyn_cast<Function>(Call.getCalledOperand());
  return !Call.isInlineAsm() && !(Callee && Callee->isIntrinsic());
}

static void replaceBodiesWithStubs(Module &M) {
  SmallVector<Function *> Originals;
  for (Function &F : M)
    if (!F.isIntrinsic())
      Originals.push_back(&F);
  for (Function *F : Originals) {
    addFunction(*F);
    for (Instruction &I : instructions(*F))
      if (auto *Call = dyn_cast<CallBase>(&I); Calls && Call && isLowered(*Call))
        addCall(*Call);
  }
  for (Function *F : Originals) {
    F->deleteBody();
    F->setComdat(nullptr);
  }
}

static int fail(const Twine &Message) {
  errs() << "llvm-assign: " << Message << "\n";
  return 1;
}

int main(int Argc, char **Argv) {
  LLVMInitializeMipsTargetInfo(), LLVMInitializeMipsTarget(), LLVMInitializeMipsTargetMC();
  LLVMInitializeHexagonTargetInfo(), LLVMInitializeHexagonTarget(), LLVMInitializeHexagonTargetMC();
  LLVMInitializeLanaiTargetInfo(), LLVMInitializeLanaiTarget(), LLVMInitializeLanaiTargetMC();
  SmallVector<const char *> Args(Argv, Argv + Argc);
  Args.push_back("-stop-after=finalize-isel");
  cl::ParseCommandLineOptions(Args.size(), Args.data());

  LLVMContext Context;
  SMDiagnostic Diagnostic;
  std::unique_ptr<TargetMachine> Machine;
  std::string Error;
  auto ChooseLayout = [&](StringRef Stated, StringRef) -> std::optional<std::string> {
    Triple Chosen(Triple::normalize(TargetName.empty() ? Stated : StringRef(TargetName)));
    const Target *Found = TargetRegistry::lookupTarget(Chosen, Error);
    if (!Found)
      return std::nullopt;
    TargetOptions Options;
    Options.MCOptions.ABIName = Abi;
    Machine.reset(Found->createTargetMachine(Chosen, Cpu, Features, Options, Reloc::Static, std::nullopt,
                                             CodeGenOptLevel::None));
    return Machine->createDataLayout().getStringRepresentation();
  };
  std::unique_ptr<Module> M = parseIRFile(Input, Diagnostic, Context, ParserCallbacks(ChooseLayout));
  if (!M) {
    Diagnostic.print("llvm-assign", errs());
    return 1;
  }
  if (!Machine)
    return fail(Error);
  M->setTargetTriple(Machine->getTargetTriple());
  Machine->setO0WantsFastISel(false);
  replaceBodiesWithStubs(*M);

  legacy::PassManager Passes;
  raw_null_ostream Discard;
  if (Machine->addPassesToEmitFile(Passes, Discard, nullptr, CodeGenFileType::Null, /*DisableVerify=*/true))
    return fail("the target cannot select instructions");
  Passes.run(*M);

  if (Repeats) {
    outs() << formatv("{0} lists, {1} values, {2:f1} ns per list\n", TimedLists, TimedValues,
                      TimedNanos / Repeats / TimedLists);
    return 0;
  }
  for (const Block &B : Blocks) {
    if (!B.SeenArguments)
      return fail("no assignment was recorded for " + B.Title);
    outs() << B.Title << "\n" << B.Arguments << B.Results << "  stack " << B.StackSize << "\n";
  }
}
