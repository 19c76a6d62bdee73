@echo off
rem Runs ChartLayers from a release archive on Windows.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
"%JAVA%" "@%~dp0lib\jvm.options" -cp "%~dp0lib\*" "-Dchartlayers.home=%~dp0." "-Dchartlayers.launcher=%~f0" %CHARTLAYERS_JAVA_OPTIONS% chartlayers.workbench.cli.Main %*
exit /b %ERRORLEVEL%
