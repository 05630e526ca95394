@echo off
rem Runs abikit on the Java runtime beside this script. ABIKIT_OPTS adds JVM options, such as -Xmx4g.
"%~dp0java.exe" "@%~dp0..\conf\abikit.options" "-Dabikit.plugins=%~dp0..\plugins" %ABIKIT_OPTS% ^
  --module dev.abikit.cli/dev.abikit.cli.Main %*
exit /b %ERRORLEVEL%
