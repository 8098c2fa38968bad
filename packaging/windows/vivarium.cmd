@echo off
rem The command line, on the Node that is inside the app.
setlocal
set ELECTRON_RUN_AS_NODE=1
"%~dp0..\Vivarium.exe" "%~dp0..\resources\app.asar\dist\vivarium.js" %*
exit /b %errorlevel%
