@echo off
rem The installed batchscope command. Batchscope.exe has no console to print to.
setlocal
set "FIRST=%~1"
set "COMMAND_OPTIONS="
for /f "usebackq" %%c in ("%~dp0..\commands.txt") do if "%%c"=="%FIRST%" set COMMAND_OPTIONS="@%~dp0..\command.options"
"%~dp0..\..\runtime\bin\java" "@%~dp0..\jvm.options" %COMMAND_OPTIONS% %BATCHSCOPE_OPTS% -m batchscope/batchscope.app.Main %*
exit /b %ERRORLEVEL%
