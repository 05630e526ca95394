; Stock bitcode stores this attribute under the code that the hwreg dialect gives to hwreg.
declare void @f(ptr dereferenceable_or_null(8))
