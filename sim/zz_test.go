package sim
import ("testing";"time";"fmt";"math";"os"
"github.com/oddsmith/oddsmith/sim/internal/walk"
"github.com/oddsmith/oddsmith/sim/internal/throw")
var zzx uint64=3
//go:noinline
func zzc(x uint64) uint64 { for i:=range uint64(50000) { x=(x^i)*0x9e3779b97f4a7c15 }; return x}
func TestZZ(t *testing.T){
 C:=map[string][2]float64{"check":{19444,9296},"opposed":{3940,1943},"extended":{1795,996},"climb":{1875,974},"escalating":{1945,1078},"keep":{5146,2486},"pool":{1796,1007}}
 geo:=1.0
 for _,v:=range variety(){ c,ok:=C[v.name]; if !ok {continue}
  var f func(i int64); n:=1<<20
  if len(v.question.Start)==0 { r:=throw.NewRoller(v.question.Steps[0].Throw); th,cs:=[]int{5},[]int64{0}
   f=func(i int64){r.Count(t.Context(),throw.Block{Index:i*16,Trials:n},th,cs)}
  } else { g:=must(must(newStudy(Options{})).explore(t.Context(),v.question)); w:=walk.NewPlan(g,g.Prove().Never).NewWalker(1); f=func(i int64){w.Walk(t.Context(),i,n,nil)} }
  best,cl:=time.Hour,time.Hour
  for i:=range int64(300){ s:=time.Now(); f(i); best=min(best,time.Since(s)); s=time.Now(); zzx=zzc(zzx); cl=min(cl,time.Since(s)) }
  r:=float64(n)/best.Seconds()/1e6*(cl.Seconds()*4.52e9/200000); k:=0; if os.Getenv("GODEBUG")!="" {k=1}
  geo*=r/c[k]; fmt.Printf("%s %.0f %.2f | ",v.name,r,r/c[k]) }
 fmt.Printf("geo %.2f\n",math.Pow(geo,1./7))
}
