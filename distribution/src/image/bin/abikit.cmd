@echo off
rem Runs abikit on the Java runtime beside this script. ABIKIT_OPTS adds JVM options, such as -Xmx4g.
setlocal
rem Java refuses two collectors, and warns of a young generation that does not suit the heap.
set "given=. %JAVA_TOOL_OPTIONS% %JDK_JAVA_OPTIONS% %_JAVA_OPTIONS% %ABIKIT_OPTS%"
set "given=%given:"=%"
set "memory=-XX:+UseParallelGC -Xmn16m -XX:MaxTenuringThreshold=0 -XX:-UseAdaptiveSizePolicy"
if not "%given:-Xm=%"=="%given%" set "memory=-XX:+UseSerialGC"
if not "%given:Size=%"=="%given%" set "memory=-XX:+UseSerialGC"
if not "%given:GC=%"=="%given%" set "memory="
"%~dp0java.exe" "@%~dp0..\conf\abikit.options" "-Dabikit.plugins=%~dp0..\plugins" %memory% %ABIKIT_OPTS% ^
  --module dev.abikit.cli/dev.abikit.cli.Main %*
exit /b %ERRORLEVEL%
