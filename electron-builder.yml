appId: app.vivarium.Vivarium
productName: Vivarium
copyright: The Vivarium contributors
directories:
  output: release
  buildResources: assets
icon: assets/icon.png
# better-sqlite3 ships Node-API binaries, which load in Electron as they are.
npmRebuild: false
files:
  - dist/**
  - LICENSE
  - "!node_modules/better-sqlite3/{deps,src}/**"
  - "!node_modules/node-addon-api/**"
electronLanguages:
  - en-US
  - en
fileAssociations:
  - ext: vivarium
    name: Vivarium world
    mimeType: application/x-vivarium
    role: Editor
linux:
  target: [AppImage, deb, tar.gz]
  # `vivarium` is the command line.
  executableName: vivarium-app
  category: Science
  maintainer: The Vivarium contributors
mac:
  target: dmg
  category: public.app-category.education
win:
  target: nsis
nsis:
  # File associations need it.
  perMachine: true
