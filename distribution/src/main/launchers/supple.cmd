@echo off
rem Starts Supple's Felix host. JAVA_HOME picks the JDK; SUPPLE_JAVA_OPTS adds options for the JVM.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
if not defined SUPPLE_PLUGINS set "SUPPLE_PLUGINS=%~dp0plugins"
"%JAVA%" "@%~dp0jvm.options" ^
  "-Dsupple.plugins=%SUPPLE_PLUGINS%" "-Dsupple.examples=%~dp0examples" ^
  %SUPPLE_JAVA_OPTS% -jar "%~dp0supple-host.jar" %*
exit /b %ERRORLEVEL%
