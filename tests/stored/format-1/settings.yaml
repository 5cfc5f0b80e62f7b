format: 1
language: de
full_screen: true
save_folder: 'H:\Monsterlabor'
sound: false
quit: no
