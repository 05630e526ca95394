package dev.abikit.core.type;

/** An LLVM type. Pointers are opaque, so no type contains itself. */
public sealed interface Type
        permits IntegerType,
                FloatType,
                PointerType,
                VectorType,
                ArrayType,
                StructType,
                FunctionType,
                SpecialType,
                TargetExtType {}
